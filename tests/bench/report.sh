#!/usr/bin/env bash
# The benchmark checks every contestant's picture before it times anything, and that steady frames of particles,
# of text and of telemetry allocate nothing. So running it is a test.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

expect 0 '"tethys":' "$bin/tethys-bench" --json --rounds 1 --seconds 0
for key in sprites transformed tiles_z1 tiles_z3 gl_sprites gl_scene map_frame cell_edit bytes_per_cell particles text collision lua_sprites telemetry profiling mutex box2d sdl2 pixman; do
    grep -q "\"$key\":" output.txt || fail "the report has no $key"
done
expect 2 "nonsense" "$bin/tethys-bench" nonsense
