#!/usr/bin/env bash
# Lays out the pages, with what the desktop makes of the same games, and plays them in Chromium.
# Arguments after the first go to node's test runner.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

tethys=$bin/tethys
cp -r "$root/build/web/platformer" platformer
expect 0 "" "$tethys" export "$root/examples/crates" --web -o crates
expect 0 "" "$tethys" export "$root/examples/dungeon" --web -o dungeon

mkdir sources
cp -r "$root"/tests/web/{probe,own} sources
expect 0 "" "$tethys" export sources/probe --web -o lacking
cp "$root"/examples/platformer/assets/{gem.wav,theme.ogg} sources/probe
expect 0 "" "$tethys" export sources/probe --web -o probe
echo 'timer.after(0, function() print("updated") end)' >>sources/probe/main.lua
expect 0 "" "$tethys" export sources/probe --web -o updated
expect 0 "" "$root/dev" web sources/own
mv sources/own/build/web/own own
make_carried_save sources/carried
expect 0 "" "$tethys" export sources/carried --web -o carried

# on_desktop GAME TITLE COMMAND...: pictures of its title and its first level, and a replay with its last frame.
on_desktop() {
    local game=$1 title=$2 process
    shift 2
    expect 0 "" "$@" --headless --size 400x240 --frames 60 --screenshot "$game/title.png"
    expect 0 "" "$@" play --headless --size 400x240 --frames 60 --screenshot "$game/start.png"
    "$@" --renderer cpu --size 400x240 --record "$game/run" --screenshot "$game/played.png" 2>log.txt &
    process=$!
    focus_window "$title" >/dev/null
    xdotool sleep 0.7 key Return sleep 1 keydown Right sleep 0.7 keydown space sleep 0.3 keyup space
    xdotool keydown Down sleep 0.5 key space sleep 0.5 keyup Down keyup Right
    kill "$process"
    wait "$process" || fail "$game ended with status $?: $(cat log.txt)"
}
start_display
on_desktop platformer "Tethys platformer" "$bin/platformer"
cp "$bin/platformer" moved
cp -rL "$bin/platformer-assets" moved-assets
sed -i 's/name="start" x="176"/name="start" x="177"/' moved-assets/level.tmx
expect 0 "" ./moved --headless --frames 5 --record platformer/run-elsewhere
on_desktop dungeon "Ember Crypt" "$tethys" run "$root/examples/dungeon"
record_crates crates/run

# ending_of GAME FRAMES ARGUMENTS...: a replay of it, and its last frame.
ending_of() {
    expect 0 "" "$tethys" export "sources/$1" --web -o "$1"
    expect 0 "" "$tethys" run "sources/$1" "${@:3}" --headless --size 400x240 --frames "$2" --record "$1/run" --screenshot "$1/played.png"
}
cp -r "$root/examples/filters" sources
ending_of filters 90 --random-input 1
cp -r "$root/tests/web/formats" sources
cp -r "$root"/tests/data/{steps,quarters,blocks.ttf}* "$root"/fuzz/samples/*.{svg,gif} "$root"/examples/garden/{art,garden.ldtk} sources/formats
ending_of formats 5
expect 0 "$(printf 'formats/reader-%s.wasm\n' aseprite flac ldtk mp3 opentype opus svg vorbis webp)" ls formats/reader-*
[[ -z $(find crates -name 'reader-*') ]] || fail "a page has readers that its game does not need"
node -e "$(cat "$root/web/unpacking.js") unpackProgram(fs.readFileSync(0)).then((bytes) => process.stdout.write(bytes))" \
    <platformer/platformer.wasm >unpacked.wasm
grep -q "Vorbis" unpacked.wasm || fail "the platformer's program cannot be unpacked"
! grep -q -e "damaged Opus" -e autofitter unpacked.wasm || fail "a C++ game's page has a reader that it does not need"
cp -r "$root/examples/dungeon" sources/hurt
sed -i 's|^function init(self)$|& timer.after(0.5, "hurt", { message = { x = 0, y = 0 } })|' sources/hurt/actors/hero.lua
ending_of hurt 33 play
cp -r "$root/examples/dungeon" sources/won
cat >>sources/won/main.lua <<'END'
local start_game = init
function init(self)
    start_game(self)
    sys.set_time_scale(4)
    timer.every(1, function() print(self.mode) end, { real_time = true })
end
END
expect 0 "" "$tethys" export sources/won --web -o won
expect 0 "" "$tethys" export "$root/tests/promises/fold" --web -o fold
cp "$root/tests/promises/stored-2/night-fold-saves.json" .

NODE_PATH=$root/build/node/node_modules node --test --test-concurrency=1 --test-reporter=spec "${@:2}" \
    "$root"/tests/web/{games,formats,platform,storage,failures,phone}.js

size=$(cat platformer/platformer.{wasm,js} | gzip -c | wc -c)
lua_size=$(cat dungeon/player.{wasm,js} | gzip -c | wc -c)
echo "Gzipped, the platformer's program has $size bytes, and the Lua player $lua_size."
((size < 1000000)) || fail "the platformer's program is too large"
((lua_size < 1600000)) || fail "the Lua player is too large"
