#!/usr/bin/env bash
# Plays the platformer in a real window, with real key presses.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

expect 0 "" "$bin/platformer" --headless --frames 30 --screenshot first.png
expect 0 "" "$bin/platformer" --headless --frames 30 --screenshot second.png
cmp first.png second.png || fail "two headless runs differ"

# A level of our own in place of the real one: the flag is on a ledge, so it takes running and a jump.
cp "$bin/platformer" game
cp -rL "$bin/platformer-assets" game-assets
cat >game-assets/level.tmx <<'END'
<map orientation="orthogonal" width="8" height="4" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="tiles.tsx"/>
 <layer name="ground" width="8" height="4"><data encoding="csv">
  0,0,0,0,0,0,0,0,
  0,0,0,0,0,0,0,0,
  0,0,0,0,1,1,1,1,
  1,1,1,1,1,1,1,1
 </data></layer>
 <objectgroup name="actors">
  <object name="start" x="8" y="48"/>
  <object type="gem" x="40" y="40"/>
  <object name="goal" x="122" y="32"/>
 </objectgroup>
</map>
END

start_display
start_sound_server
for renderer in cpu gl; do
    ./game --renderer "$renderer" --size 640x360 --screenshot played.png 2>log.txt &
    game=$!
    window=$(focus_window "Tethys platformer")
    xdotool windowsize --sync "$window" 800 500

    xdotool sleep 0.3 key Return keydown Right
    sleep 2
    ! grep -q "Reached" log.txt || fail "$renderer: the hero got past the ledge without jumping"
    for _ in $(seq 40); do
        grep -q "Reached" log.txt && break
        xdotool keydown space sleep 0.3 keyup space sleep 0.3
    done
    # Quit is the last entry of the pause menu.
    xdotool keyup Right key Escape sleep 0.5 key Up Return
    wait "$game" || fail "$renderer: the game ended with status $?: $(cat log.txt)"

    grep -q "Reached the flag with 1 of 1 gems" log.txt || fail "$renderer: the level was not finished: $(cat log.txt)"
    [[ $(png_size played.png) == 800x500 ]] || fail "$renderer: the last frame is $(png_size played.png)"
    expect_sound "$renderer"
done

expect 0 "playing without sound: there is no sound device" env PULSE_SERVER=unix:absent ./game --frames 3

# A driver that is broken, and not merely absent, must not end the game either.
expect 0 "drawing on the CPU" env LIBGL_DRIVERS_PATH=/nonexistent ./game --frames 3
