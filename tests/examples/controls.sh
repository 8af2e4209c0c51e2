#!/usr/bin/env bash
# Rebinds and types with real keys, on a French keyboard.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

start_display
setxkbmap fr
"$bin/controls" --size 480x270 --record run.replay --screenshot played.png 2>log.txt &
game=$!
focus_window "Tethys controls" >/dev/null
# The key that has a "z" here is where the US layout has its "w".
xdotool key --delay 150 Escape Return z Down Return sleep 0.5 key --delay 150 z o eacute Return
for _ in $(seq 100); do
    grep -q "is called" log.txt && break
    sleep 0.1
done
kill -TERM "$game"
wait "$game" || fail "the game ended with status $?: $(cat log.txt)"

expect 0 "The dot is called zoé" cat log.txt
expect 0 '"w"' cat user/controls/bindings.json

rm user/controls/bindings.json
expect 0 "The dot is called zoé" "$bin/controls" --headless --replay run.replay --screenshot replayed.png
cmp played.png replayed.png || fail "the replay ends on another picture"
[[ ! -e user/controls/bindings.json ]] || fail "a replay changed the player's bindings"
