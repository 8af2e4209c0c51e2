#!/usr/bin/env bash
# The benchmark checks every contestant's picture before it times anything, and that steady frames of particles,
# of text and of telemetry allocate nothing. So running it is a test.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

reports() {
    for key in "$@"; do
        grep -q "\"$key\":" output.txt || fail "the report has no $key"
    done
}

expect 0 '"tethys":' "$bin/tethys-bench" --json --rounds 1 --seconds 0
reports sprites transformed tiles_z1 tiles_z3 gl_sprites gl_scene collision damage telemetry sdl2 pixman box2d full_redraw mutex
others=(map_frame cell_edit bytes_per_cell particles text lua_sprites profiling sprites_mirrored tiles_z2.7 tiles_isometric bytes_particles
    chore_far_tiles chore_scrolled_panel lua_pairs_changing lua_next_queue lua_sampling snapshot map_snapshot rollback history
    crowd one_spot level_edit path minimap filters image_update triangles markup grid traffic relay polylines lights groups turned_filtered
    labels bouncing horde)
expect 0 '"tethys":' "$bin/tethys-bench" --json --rounds 1 --seconds 0 "${others[@]}"
reports "${others[@]}"
expect 2 "nonsense" "$bin/tethys-bench" nonsense
