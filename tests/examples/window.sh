#!/usr/bin/env bash
# Works the window of an example on a real display, as a French player with a dense screen.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

start_display
setxkbmap fr
echo 'Xft.dpi: 192' | xrdb -nocpp -merge
# In place of a browser.
mkdir programs
printf '#!/bin/sh\necho "$@" >>"%s/opened.txt"\n' "$PWD" >programs/xdg-open
chmod +x programs/xdg-open
export PATH=$PWD/programs:$PATH

# eventually TEXT COMMAND...
eventually() {
    for _ in {1..200}; do
        [[ $("${@:2}" 2>&1) != *"$1"* ]] || return 0
        sleep 0.05
    done
    fail "${*:2} did not print '$1', but: $("${@:2}" 2>&1)"
}

env LANG=de_DE.UTF-8 LC_ALL=fr_CA.UTF-8 LANGUAGE=fr:en "$bin/window" --renderer cpu --record run --screenshot played.png 2>log.txt &
game=$!
window=$(focus_window "Tethys window")
eventually "960x540" xdotool getwindowgeometry "$window"
eventually "Icon (64 x 64)" xprop -id "$window" _NET_WM_ICON

xdotool key F1 key F3
eventually "1280x720" xdotool getwindowgeometry "$window"
xdotool sleep 0.2 key F4
eventually "640x360 at 200%, vsync off, up is Z, fr, en, fr-CA" timeout 5 xclip -selection clipboard -out
printf 'Zoë <3\377' | xclip -selection clipboard -in
xdotool sleep 0.2 key F5 key F6
eventually $'Zoë <3\xEF\xBF\xBD' env LC_ALL=C.UTF-8 xdotool getwindowname "$window"
eventually "https://example.org/our%20game" cat opened.txt
kill "$game"
wait "$game" || fail "the game ended with status $?: $(cat log.txt)"

# A window that would not fit at that scale gets a smaller one, and the game still has the size that it asked for.
mkdir large
echo 'function init() print(screen.size()) end' >large/main.lua
expect 0 $'1000\t500' "$bin/tethys" run large --renderer cpu --size 1000x500 --frames 2 --screenshot large.png
[[ $(png_size large.png) == 1260x630 ]] || fail "on a screen of 1400x900, it has $(png_size large.png) pixels"

# The picture shows all that the game has read.
expect 0 "steps replayed as recorded" env LANG=C "$bin/window" --headless --replay run --screenshot replayed.png
cmp played.png replayed.png || fail "the replay ends on another picture"
expect 0 "steps replayed as recorded" "$bin/window" --renderer cpu --replay run
(($(wc -l <opened.txt) == 1)) || fail "the replay opened the page again"
