#!/usr/bin/env bash
# Unpacks the exported games as a player would, plays them under Wine, and compares them with Linux's.
# shellcheck source=tests/windows/wine.sh
source "$(dirname "$0")/wine.sh"

tethys=$bin/tethys
games="$scratch/Zoë's игры 迷宮"
probe="$games/probe/Zoë's проба.exe"
mkdir "$games"
unzip -q "$root/build/windows/platformer-windows.zip" -d "$games"
expect 0 "" "$tethys" export "$root/examples/dungeon" --windows
unzip -q dungeon-windows.zip -d "$games"
expect 0 "" "$tethys" export "$root/tests/windows/probe" --windows -o "$games/probe"
platformer=$games/platformer/platformer.exe
dungeon=$games/tethys-dungeon/tethys-dungeon.exe

echo "== Only Windows' own DLLs, and no console"
x86_64-w64-mingw32-objdump -p "$platformer" "$dungeon" >headers.txt
own='advapi32|avrt|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|opengl32|setupapi|shell32|user32|version|winmm|ws2_32'
! grep 'DLL Name' headers.txt | grep -viE " ($own)\.dll" || fail "those DLLs are not shipped"
(($(grep -c '^Subsystem.*Windows GUI' headers.txt) >= 2)) || fail "a game would open a console"

echo "== The same pictures"
expect 0 "" "$bin/platformer" play --headless --renderer cpu --frames 120 --screenshot linux.png
expect 0 "" wine "$platformer" play --headless --renderer cpu --frames 120 --screenshot "кадр.png"
cmp linux.png "кадр.png" || fail "frame 120 differs"

# play TITLE COMMAND...: with real key presses. Leaves the recording `run`, and its last frame in played.png.
play() {
    local title=$1 game
    shift
    "$@" --size 400x240 --record run --screenshot played.png 2>log.txt &
    game=$!
    # A click, as that is how Wine gives the keyboard to a window that no manager has.
    xdotool mousemove --window "$(focus_window "$title")" 5 235 sleep 1 click 1
    xdotool sleep 0.5 key Return sleep 1 keydown Right sleep 0.7 keydown space sleep 0.3 keyup space sleep 0.4 keyup Right
    if [[ $1 == wine ]]; then xdotool key alt+F4; else kill "$game"; fi
    wait "$game" || fail "$* ended with status $?: $(cat log.txt)"
}

# replay COMMAND...: it has the state hashes of `run`, and not the picture of a game that was left alone.
replay() {
    expect 0 "steps replayed as recorded" "$@" --headless --renderer cpu --replay run --screenshot replayed.png
    expect 0 "" "$@" play --headless --renderer cpu --size 400x240 --frames 200 --screenshot idle.png
    ! cmp -s replayed.png idle.png || fail "the keys did nothing"
}

echo "== Played on Linux, and replayed on Windows"
play "Tethys platformer" "$bin/platformer" --renderer cpu
replay wine "$platformer"
cmp played.png replayed.png || fail "the replay ends on another picture"

echo "== Played on Windows, and replayed on Linux"
: >heard.raw
play "Tethys platformer" wine "$platformer" --renderer gl
expect_sound platformer.exe
replay "$bin/platformer"
play "Ember Crypt" wine "$dungeon" --renderer cpu
replay "$tethys" run "$root/examples/dungeon"
cmp played.png replayed.png || fail "the dungeon's replay ends on another picture"

echo "== Rigid bodies"
record_crates crates.replay
expect 0 "" "$tethys" export "$root/examples/crates" --windows -o "$games/crates"
expect 0 "steps replayed as recorded" wine "$games/crates/tethys-crates.exe" --headless --replay crates.replay

echo "== Saves"
on_linux=("$tethys" run "$root/tests/windows/probe")
export SDL_VIDEODRIVER=dummy
expect 0 "" wine "$probe" save old
expect 0 "" wine "$probe" save "from 窓"
mkdir -p user
cp -r "$app_data/Zoë's проба" user
expect 0 $'from 窓\t0.1' "${on_linux[@]}" load
expect 0 "" "${on_linux[@]}" save "from Linüx"
cp -r "user/Zoë's проба" "$app_data"
expect 0 $'from Linüx\t0.1' wine "$probe" load
unset SDL_VIDEODRIVER
make_carried_save carried
expect 0 "" "$tethys" export carried --windows -o "$games/carried"
expect 0 "$(cat places.txt)" wine "$games/carried/tethys-dungeon.exe" --headless load

echo "== A fatal error"
expect 1 "no röom" wine "$probe" --headless fail "no röom"
expect 0 "main.lua:17: no röom" cat "$app_data/Zoë's проба/error.log"
rm "$games/tethys-dungeon/tethys-dungeon-assets.zip"
wine "$dungeon" 2>log.txt &
game=$!
xdotool mousemove --window "$(focus_window "has stopped")" 9 9 sleep 0.5 click 1 key Return
wait "$game" && fail "it ran without its pack"
expect 0 "tethys-dungeon-assets.zip: is not beside the program" cat "$app_data/tethys-dungeon/error.log"

echo "== Crashes"
mkdir failing
cp "$root"/build/windows/{tests/failing_game.exe,licences.txt} failing
for way in "null:not its own" "stack:stack was used up" "abort:was aborted" "thread:on another thread"; do
    rm -rf "$app_data/failing_game"
    timeout -s KILL 60 wine failing/failing_game.exe --headless --by "${way%:*}" >log.txt 2>&1 && fail "it did not crash"
    expect 0 "${way#*:}" cat "$app_data/failing_game/error.log"
    timeout -s KILL 20 wine failing/failing_game.exe --headless --replay "$app_data/failing_game/error.replay" >log.txt 2>&1 || true
    expect 0 "failing, with" cat log.txt
done

echo "== A game goes on while its window is dragged"
timeout 60 wine "$probe" last 6 --renderer cpu 2>log.txt &
game=$!
window=$(focus_window Probe)
before=$(xdotool getwindowgeometry "$window")
xdotool mousemove --window "$window" 100 12 sleep 0.5 mousedown 1 sleep 0.2 mousemove_relative 20 20 sleep 0.2
xdotool mousemove_relative 20 20 sleep 0.3
[[ $(xdotool getwindowgeometry "$window") != "$before" ]] || fail "the window was not dragged"
# The game gives its window the title, and the thread that is held by the drag must pass that on.
timeout 30 xdotool search --sync --name "Probe, nearly over" >/dev/null || fail "it stood still: $(cat log.txt)"
xdotool mouseup 1
wait "$game" || fail "it ended with status $?: $(cat log.txt)"

echo "== A dense display"
set_wine 'Control Panel\Desktop' LogPixels REG_DWORD 192
wineserver --kill --wait || true
expect 0 "" wine "$probe" last 0.2 --renderer cpu --screenshot dense.png
[[ $(png_size dense.png) == 640x400 ]] || fail "at 200%, a window of 320x200 has $(png_size dense.png) pixels"
