#include <cmath>

#include "painters.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

std::vector<Time> measure(const Pictures& pictures, Effort effort) {
    const auto reference = make_reference_painter(pictures);
    const Screenful expected = reference->paint(0);
    std::vector<Contestant> contestants;
    const auto enter = [&](const std::string& name, const std::shared_ptr<Painter>& painter,
                           Difference allowed) {
        require_close(name, painter->paint(0), expected, allowed);
        contestants.push_back({name, [painter](int frame) { painter->paint(frame); }});
    };

    // Filtering rounds, and a pixel whose centre is on a sprite's very edge may fall either way. SDL2
    // rounds when it blends too, and puts rotated sprites on whole pixels. At a fractional zoom, the peers
    // take a neighbouring texel here and there.
    const Variation& variation = pictures.variation;
    const bool fractional = variation.zoom != std::floor(variation.zoom);
    const Difference ours = pictures.transformed ? Difference{40, 0.3} : Difference{};
    const Difference sdl2 = pictures.transformed || fractional
                                ? Difference{255, 6.0}
                                : Difference{12, variation.translucent || variation.tinted ? 4.0 : 0.5};
    const Difference pixman =
        pictures.transformed ? Difference{60, 0.6} : Difference{variation.tinted ? 2 : 0, 0.5};
    enter("tethys", make_tethys_painter(pictures, 1), ours);
    enter("tethys_2_threads", make_tethys_painter(pictures, 2), ours);
    enter("sdl2", make_sdl_renderer_painter(pictures), sdl2);
    if (!pictures.transformed && variation.draws_plainly()) {
        enter("sdl2", make_sdl_surface_painter(pictures), sdl2);
    }
    enter("pixman", make_pixman_painter(pictures), fractional ? Difference{255, 1.0} : pixman);
    return race(contestants, frame_count, effort);
}

Workload drawing(const char* name, Pictures (*make)(const Variation&), const Variation& variation = {}) {
    return {name, [=](Effort effort) { return measure(make(variation), effort); }};
}

}  // namespace

std::vector<Workload> cpu_workloads() {
    return {drawing("sprites", make_sprites), drawing("transformed", make_transformed),
            drawing("tiles_z1", make_tiles), drawing("tiles_z3", make_tiles, {.zoom = 3.0F})};
}

std::vector<Workload> varied_workloads() {
    constexpr tethys::Size small{1280, 720};
    constexpr tethys::Size large{3840, 2160};
    return {
        drawing("sprites_8", make_sprites, {.cell_size = 8}),
        drawing("sprites_16", make_sprites, {.cell_size = 16}),
        drawing("sprites_33", make_sprites, {.cell_size = 33}),
        drawing("sprites_128", make_sprites, {.cell_size = 128}),
        drawing("sprites_translucent", make_sprites, {.translucent = true}),
        drawing("sprites_tinted", make_sprites, {.tinted = true}),
        drawing("sprites_mirrored", make_sprites, {.mirrored = true}),
        drawing("sprites_z1.5", make_sprites, {.zoom = 1.5F}),
        drawing("sprites_z2", make_sprites, {.zoom = 2.0F}),
        drawing("sprites_720p", make_sprites, {.size = small}),
        drawing("sprites_4k", make_sprites, {.size = large}),
        drawing("transformed_128", make_transformed, {.cell_size = 128}),
        drawing("transformed_tinted", make_transformed, {.tinted = true}),
        drawing("tiles_8", make_tiles, {.cell_size = 8}),
        drawing("tiles_24", make_tiles, {.cell_size = 24}),
        drawing("tiles_64", make_tiles, {.cell_size = 64}),
        drawing("tiles_translucent", make_tiles, {.translucent = true}),
        drawing("tiles_tinted", make_tiles, {.tinted = true}),
        drawing("tiles_z0.7", make_tiles, {.zoom = 0.7F}),
        drawing("tiles_z1.1", make_tiles, {.zoom = 1.1F}),
        drawing("tiles_z2.7", make_tiles, {.zoom = 2.7F}),
        drawing("tiles_isometric", make_tiles, {.cell_size = 32, .isometric = true}),
        drawing("tiles_720p", make_tiles, {.size = small}),
        drawing("tiles_4k", make_tiles, {.size = large}),
    };
}

}  // namespace bench
