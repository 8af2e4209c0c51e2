#!/usr/bin/env bash
# Under qemu, 64-bit Arm gives what x86-64 gives.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/release/archives.sh
source "$root/tests/release/archives.sh"

unpack "$dist/tethys-linux-arm64.tar.gz" .
arm=(qemu-aarch64 -L "$cache/glibc-aarch64-2.28/aarch64-conda-linux-gnu/sysroot")
frame=(--headless --renderer cpu --size 800x480 --frames 120 --screenshot)
expect 0 "" "${arm[@]}" tethys/bin/tethys export tethys/examples/dungeon --linux-arm64 -o dungeon
unpack "$root/build/linux-arm64/platformer-linux-arm64.zip" .

echo "== Frame 120"
expect 0 "" "$bin/platformer" play "${frame[@]}" x86.png
expect 0 "" "${arm[@]}" platformer/platformer play "${frame[@]}" arm.png
cmp x86.png arm.png || fail "the platformer's frame differs"
expect 0 "" "$bin/tethys" run "$root/examples/dungeon" play "${frame[@]}" x86.png
expect 0 "" "${arm[@]}" dungeon/tethys-dungeon play "${frame[@]}" arm.png
cmp x86.png arm.png || fail "the dungeon's frame differs"
aarch64-linux-gnu-nm -C "$root/build/linux-arm64/bin/platformer" | grep -c '::N_NEON.*::' >/dev/null || fail "there are no kernels for NEON"

echo "== Replays"
start_display
record_crates crates.replay
expect 0 "steps replayed as recorded" "${arm[@]}" tethys/bin/tethys run tethys/examples/crates --headless --replay crates.replay
"$bin/tethys" run "$root/examples/dungeon" play --renderer cpu --size 400x240 --record run --screenshot x86.png 2>log.txt &
game=$!
focus_window "Ember Crypt" >/dev/null
xdotool sleep 1 keydown Right sleep 0.7 key space keydown Up sleep 1 keyup Right key space keyup Up
kill $game
wait $game
expect 0 "steps replayed as recorded" "${arm[@]}" dungeon/tethys-dungeon --headless --replay run --screenshot arm.png
cmp x86.png arm.png || fail "the replay ends on another picture"
