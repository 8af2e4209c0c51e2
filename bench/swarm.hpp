// The GL workloads: many small sprites that move, and the ways of drawing them.

#pragma once

#include <memory>
#include <vector>

#include "pictures.hpp"

namespace bench {

struct Swarm {
    struct Mover {
        int cell;
        /// Its top left corner in frame 0. Both are whole pixels, so that every painter rounds alike.
        tethys::Vec2 start;
        tethys::Vec2 step;

        tethys::Vec2 at(int frame) const { return start + step * static_cast<float>(frame); }
    };

    Pictures art;
    std::vector<Mover> movers;

    const Sheet& sheet() const { return *art.sheets.front(); }
};

/// 100,000 soft discs of 16x16.
Swarm make_swarm();

class SwarmPainter {
public:
    virtual ~SwarmPainter() = default;

    /// Moves all on by a frame, records them and hands them to the driver.
    virtual void paint_next() = 0;
    virtual tethys::Bitmap read() = 0;
};

/// Draws each on a canvas.
std::unique_ptr<SwarmPainter> make_canvas_swarm(const Swarm& swarm);

/// As the sprites of a layer that sorts them, moved by the engine's steps and seen through a view.
std::unique_ptr<SwarmPainter> make_scene_swarm(const Swarm& swarm);

/// SDL2's OpenGL renderer: a batched copy for each, or one call with all the triangles. It sorts nothing.
std::unique_ptr<SwarmPainter> make_sdl_swarm(const Swarm& swarm, bool as_geometry);

/// The swarm goes there and back, so that it stays on the screen however long it is timed.
inline constexpr int frames_each_way = 32;

constexpr int swarm_frame(int count) {
    const int phase = count % (2 * frames_each_way);
    return phase < frames_each_way ? phase : 2 * frames_each_way - phase;
}

}  // namespace bench
