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
    // rounds when it blends too, and puts rotated sprites on whole pixels.
    const Difference ours = pictures.transformed ? Difference{40, 0.3} : Difference{};
    enter("tethys", make_tethys_painter(pictures, 1), ours);
    enter("tethys_2_threads", make_tethys_painter(pictures, 2), ours);
    enter("sdl2", make_sdl_renderer_painter(pictures),
          pictures.transformed ? Difference{255, 6.0} : Difference{12, 0.5});
    if (!pictures.transformed && pictures.zoom == 1) {
        enter("sdl2", make_sdl_surface_painter(pictures), {12, 0.5});
    }
    enter("pixman", make_pixman_painter(pictures), pictures.transformed ? Difference{60, 0.6} : Difference{});
    return race(contestants, frame_count, effort);
}

}  // namespace

std::vector<Workload> cpu_workloads() {
    return {
        {"sprites", [](Effort effort) { return measure(make_sprites(), effort); }},
        {"transformed", [](Effort effort) { return measure(make_transformed(), effort); }},
        {"tiles_z1", [](Effort effort) { return measure(make_tiles(1), effort); }},
        {"tiles_z3", [](Effort effort) { return measure(make_tiles(3), effort); }},
    };
}

}  // namespace bench
