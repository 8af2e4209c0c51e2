// The renderers that draw the CPU workloads.

#pragma once

#include <cstddef>
#include <memory>

#include "pictures.hpp"

namespace tethys {
class Scene;
}

namespace bench {

/// Pixels as 0xAARRGGBB.
struct Screenful {
    const tethys::Pixel* pixels;
    std::ptrdiff_t stride;
    tethys::Size size;

    static Screenful of(const tethys::Bitmap& bitmap) {
        return {bitmap.row(0).data(), bitmap.stride(), bitmap.size()};
    }
};

/// A difference between pictures, in levels of red, green or blue.
struct Difference {
    int worst = 0;
    double mean = 0.0;
};

/// Throws if the picture that `painter` drew differs by more than that.
void require_close(const std::string& painter, Screenful actual, Screenful expected, Difference allowed);

class Painter {
public:
    virtual ~Painter() = default;

    virtual Screenful paint(int frame) = 0;
};

/// Plain loops in floating point, against which all others are checked.
std::unique_ptr<Painter> make_reference_painter(const Pictures& pictures);

/// As one more layer.
void add_map(const tethys::Scene& scene, const TileMap& map);

/// Records through the public API and renders, both inside `paint`.
std::unique_ptr<Painter> make_tethys_painter(const Pictures& pictures, int threads);

std::unique_ptr<Painter> make_pixman_painter(const Pictures& pictures);

/// SDL2's software `SDL_Renderer`.
std::unique_ptr<Painter> make_sdl_renderer_painter(const Pictures& pictures);

/// SDL2's run-length encoded surfaces: its fastest way, but only for sprites that are drawn as they are.
std::unique_ptr<Painter> make_sdl_surface_painter(const Pictures& pictures);

}  // namespace bench
