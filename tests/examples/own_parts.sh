#!/usr/bin/env bash
# Dear ImGui is worked with a real mouse and real keys, and a program draws into an SDL window of its own.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

(($(cat "$root"/examples/imgui/imgui_glue.* | wc -l) < 150)) || fail "the manual says that the glue has under 150 lines"

start_display
"$bin/imgui" --size 640x360 --record run.replay --screenshot played.png 2>log.txt &
game=$!
window=$(focus_window "Tethys with Dear ImGui")
click() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.3 mousedown 1 sleep 0.2 mouseup 1 sleep 0.3; }
click 42 144
click 150 52
xdotool key --delay 150 End BackSpace BackSpace i s Return
for _ in $(seq 100); do
    grep -q "The text is" log.txt && break
    sleep 0.1
done
kill -TERM "$game"
wait "$game" || fail "the game ended with status $?: $(cat log.txt)"
expect 0 "Flashed" cat log.txt
expect 0 "The text is Tethis" cat log.txt
expect 0 "The text is Tethis" "$bin/imgui" --headless --replay run.replay --screenshot replayed.png
cmp played.png replayed.png || fail "the replay ends on another picture"

# Only what has changed is sent to the window, so after many frames that must still hold all of the background.
SDL_FRAMEBUFFER_ACCELERATION=0 expect 0 "" "$bin/own_window" 20
background=$(tail -c $((640 * 360 * 3)) own_window.bmp | od -An -v -tx1 -w3 | grep -c "48 28 23")
((background > 640 * 360 * 6 / 10 && background < 640 * 360 * 9 / 10)) || fail "$background pixels of the window are background"
