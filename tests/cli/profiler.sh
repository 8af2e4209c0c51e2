#!/usr/bin/env bash
# The samples point at the slow function of examples/debugging, and each kind of work has its spans.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

expect 0 "" "$bin/tethys" run "$root/examples/debugging" --headless --size 64x36 --frames 250 --profile profile.json --trace trace.json
mkdir mixed
cat >mixed/main.lua <<'END'
local scene = screen.scene()
scene:add_body({ shapes = { { radius = 2 } } })
scene:add_layer():add_sprite({ collider = { size = { 2, 2 } } })
local function swap(text) return text:gsub("a", "c") end
function fixed_update()
    local text = swap(("ab"):rep(1e5))
    return collectgarbage(), text
end
END
expect 0 "" "$bin/tethys" run mixed --headless --size 16x16 --frames 60 --profile mixed.json --trace mixed-trace.json

node - <<'END'
const assert = require('node:assert/strict');
const hottest = (file) => require(file).hot_lines[0];
const spans = (file) => require(file).traceEvents.filter(({ ph }) => ph === 'X');

assert.equal(hottest('./profile.json').function, 'count_neighbours (main.lua:3)');
assert.equal(hottest('./mixed.json').line, 4, 'a call into C counts for the line that makes it');

const samples = spans('./trace.json').filter(({ cat }) => cat === 'Lua samples');
const slow = samples.find(({ name }) => name === 'count_neighbours (main.lua:3)');
assert.ok(samples.some(({ name, ts, dur }) => name.startsWith('fixed_update') && ts <= slow.ts && ts + dur > slow.ts + slow.dur - 0.01));
for (const key of ['scripts', 'collector', 'objects', 'collisions', 'rigid_bodies']) {
  assert.ok(spans('./mixed-trace.json').some(({ name }) => name === `${key}.cpu.ms`), key);
}
END
