#!/usr/bin/env bash
# The Lua language server finds nothing in the examples or the starter, and finds what is planted.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

check() {
    "$LUA_LANGUAGE_SERVER" --check "$1" --checklevel Information --logpath "$scratch/log" --metapath "$scratch/meta"
}

expect 0 "" "$bin/tethys" new starter
for example in crates dungeon garden first_program/assets scripted/assets debugging; do
    mkdir -p "examples/$example"
    cp -r "$root/examples/$example/." starter/{.luarc.json,.tethys} "examples/$example"
    expect 0 "no problems found" check "examples/$example"
done
expect 0 "no problems found" check starter

cat >starter/planted.lua <<'END'
screen.camera():set_zoom("far")
local king = objects.find("king")
king:remove()
END
expect 1 "param-type-mismatch" check starter
grep -q need-check-nil output.txt || fail "a result that may be nil was not noticed: $(cat output.txt)"
