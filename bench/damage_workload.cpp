#include <cstring>
#include <stdexcept>

#include <tethys/draw/canvas.hpp>
#include <tethys/raster/cpu_renderer.hpp>
#include <tethys/scene/view.hpp>

#include "painters.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using namespace tethys;

/// `tiles_z1` held still, with twenty sprites that move over it.
class StillMap {
public:
    explicit StillMap(bool tracks_damage) : tracks_damage_(tracks_damage) {
        for (const TileMap& map : tiles_.maps) {
            add_map(scene_, map);
        }
        const Pictures discs = make_sprites();
        const std::vector<Image> cells = cells_of(*discs.sheets.front());
        const Layer layer = scene_.add_layer({});
        for (const Stamp& stamp : std::span(discs.frames.front()).first(20)) {
            const Vec2 start = Size{stamp.x, stamp.y}.to_vec2();
            movers_.emplace_back(layer.add_sprite({.image = cells[stamp.cell], .position = start}), start);
        }
    }

    const Bitmap& draw(int frame) {
        for (const auto& [sprite, start] : movers_) {
            sprite.set_position(start + Size{3 * frame, 2 * frame}.to_vec2());
        }
        Canvas canvas(screen, background, std::move(list_));
        view_.draw(scene_, canvas);
        list_ = canvas.finish();
        if (!tracks_damage_) {
            renderer_.invalidate();
        }
        renderer_.render(list_);
        return renderer_.pixels();
    }

private:
    bool tracks_damage_;
    Pictures tiles_ = make_tiles();
    Scene scene_;
    std::vector<std::pair<Sprite, Vec2>> movers_;
    View view_{{0, 0, screen.width, screen.height}};
    DisplayList list_;
    CpuRenderer renderer_{1};
};

std::vector<Time> measure_damage(Effort effort) {
    StillMap tracked(true);
    StillMap redrawn(false);
    const Bitmap first = tracked.draw(0);
    for (int frame = 1; frame < frame_count; ++frame) {
        if (const Bitmap& picture = tracked.draw(frame); picture != redrawn.draw(frame) || picture == first) {
            throw std::runtime_error("redrawing the damage gave a wrong picture");
        }
    }
    return race({{"tethys", [&](int frame) { tracked.draw(frame); }},
                 {"full_redraw", [&](int frame) { redrawn.draw(frame); }}},
                frame_count, effort);
}

/// Filling a frame is the least that a full redraw can cost, and copying one is what showing it does.
std::vector<Time> measure_floor(Effort effort) {
    const Bitmap source(screen, background);
    Bitmap target(screen);
    const std::size_t bytes = sizeof(Pixel) * target.stride() * screen.height;
    return race({{"memcpy", [&](int) { std::memcpy(target.row(0).data(), source.row(0).data(), bytes); }},
                 {"memset", [&](int frame) { std::memset(target.row(0).data(), frame, bytes); }}},
                frame_count, {effort.rounds, effort.seconds / 4.0});
}

}  // namespace

Workload damage_workload() { return {"damage", measure_damage}; }

Workload frame_copy_workload() { return {"frame_copy", measure_floor}; }

}  // namespace bench
