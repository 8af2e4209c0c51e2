#include <memory>
#include <random>
#include <stdexcept>

#include <tethys/draw/canvas.hpp>
#include <tethys/engine/engine.hpp>
#include <tethys/raster/cpu_renderer.hpp>
#include <tethys/scene/view.hpp>

#include "memory.hpp"
#include "pictures.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using namespace tethys;

constexpr int large_side = 4096;
constexpr int small_side = 128;

/// One full layer of 16x16 tiles, seen about its middle.
class Map {
public:
    explicit Map(int side) : side_(side) {
        const Pictures art = make_tiles();
        const Sheet& sheet = *art.sheets.front();
        const Image whole(sheet.pixels);
        for (int index = 0; index < Sheet::cell_count; ++index) {
            tiles_.push_back(scene_.define_tile({.image = whole.region(sheet.cell(index))}));
        }
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                // Both maps then show the same picture.
                layer_.set_tile({column, row}, tiles_[(column * 7 + row * 13) % Sheet::cell_count]);
            }
        }
    }

    const Bitmap& draw(int frame) {
        view_.camera().set_position(Size{8 * side_ + 7 * frame, 8 * side_ + 5 * frame}.to_vec2());
        Canvas canvas(screen, background, std::move(list_));
        view_.draw(scene_, canvas);
        if (minimap_) {
            minimap_->draw(scene_, canvas);
        }
        list_ = canvas.finish();
        renderer_.invalidate();
        renderer_.render(list_);
        return renderer_.pixels();
    }

    /// Changes random cells, in a square of side `spread` about the middle.
    void edit(int spread, int count = 1000) {
        for (int i = 0; i < count; ++i) {
            const auto offset = [&] {
                return (side_ - spread) / 2 + static_cast<int>(dice_() % static_cast<unsigned>(spread));
            };
            const Cell cell{offset(), offset()};
            layer_.set_tile(cell, tiles_[layer_.tile(cell).id % Sheet::cell_count]);
        }
    }

    /// All of the map, in a square of that side.
    void add_minimap(int side) {
        minimap_ = std::make_unique<View>(PixelRect{16, 16, side, side});
        minimap_->camera().set_zoom(static_cast<float>(side) / static_cast<float>(16 * side_));
    }

    View& view() { return view_; }
    const Scene& scene() const { return scene_; }

private:
    int side_;
    Scene scene_;
    Layer layer_ = scene_.add_layer({});
    std::vector<Tile> tiles_;
    View view_{{0, 0, screen.width, screen.height}};
    std::unique_ptr<View> minimap_;
    DisplayList list_;
    CpuRenderer renderer_{1};
    std::mt19937 dice_{2026};
};

std::vector<Time> measure_frames(Effort effort) {
    Map large(large_side);
    Map small(small_side);
    if (large.draw(0) != small.draw(0)) {
        throw std::runtime_error("the two maps look different");
    }
    return race({{"tethys", [&](int frame) { large.draw(frame); }},
                 {"small_map", [&](int frame) { small.draw(frame); }}},
                frame_count, effort);
}

/// A cell is edited in each frame.
std::vector<Time> measure_minimap(Effort effort) {
    constexpr int side = 512;
    Map with(side);
    Map without(side);
    with.add_minimap(300);
    const Bitmap shown = with.draw(0);
    with.edit(side, side * side);
    if (shown.get(300, 300) == without.draw(0).get(300, 300) ||
        shown.get(300, 300) == with.draw(0).get(300, 300)) {
        throw std::runtime_error("the minimap does not show the map");
    }
    const auto play = [](Map& map) {
        return [&map](int frame) {
            map.edit(side, 1);
            map.draw(frame);
        };
    };
    return race({{"tethys", play(with)}, {"no_minimap", play(without)}}, frame_count, effort);
}

std::vector<Time> measure_filters(Effort effort) {
    Map map(small_side);
    const Bitmap plain = map.draw(0);
    const auto with = [&](const Filters& filters, float degrees = 0.0F) {
        const auto draw = [&map, filters, degrees](int frame) -> const Bitmap& {
            map.view().set_filters(filters);
            map.view().camera().set_rotation(Angle::from_degrees(degrees));
            return map.draw(frame);
        };
        if ((draw(0) == plain) != (filters == Filters() && degrees == 0.0F)) {
            throw std::runtime_error("a filter changes nothing");
        }
        return draw;
    };
    return race({{"tethys", with({})},
                 {"saturation", with({.saturation = 0.5F})},
                 {"blur_4", with({.blur = 4})},
                 {"blur_32", with({.blur = 32})},
                 {"bloom_32", with({.bloom = BloomOptions{.radius = 32, .threshold = 0.1F}})},
                 {"mask", with({.mask = MaskOptions{.figure = figure::Circle{500, {960, 540}}}})},
                 {"turned", with({}, 20.0F)}},
                2, effort);
}

/// A frame is recorded after each change, and three are on their way to a window.
std::vector<Time> measure_updates(Effort effort) {
    const Bitmap all({2048, 2048});
    const Bitmap part({32, 32}, colors::white);
    const Image image(all);
    std::array<DisplayList, 3> mailbox;
    const auto record = [&](int frame) {
        Canvas canvas({64, 64}, background, std::move(mailbox[frame % 3]));
        canvas.draw_image(image, Vec2{});
        mailbox[frame % 3] = canvas.finish();
    };
    const auto update = [&](int frame) {
        image.update(frame, frame, part);
        record(frame);
    };
    const auto replace = [&](int frame) {
        image.replace(all);
        record(frame);
    };
    const Time updating = race({{"tethys", update}}, 30, effort).front();
    return {updating, race({{"replace", replace}}, 3, effort).front()};
}

std::vector<Time> measure_edits(Effort effort) {
    Map large(large_side);
    Map small(small_side);
    return race({{"tethys", [&](int) { large.edit(small_side); }},
                 {"small_map", [&](int) { small.edit(small_side); }},
                 {"tethys_scattered", [&](int) { large.edit(large_side); }}},
                frame_count, effort);
}

/// A cell changes between each two, and the last is kept until the next has been taken.
class SnapshotTaker {
public:
    explicit SnapshotTaker(int side) : map_(side) { engine_.objects().add_collection("map", map_.scene()); }

    void take() {
        map_.edit(small_side, 1);
        last_ = engine_.snapshot();
    }

private:
    Map map_;
    Engine engine_{{.lockstep = true}};
    Snapshot last_;
};

std::vector<Time> measure_snapshots(Effort effort) {
    SnapshotTaker large(large_side);
    SnapshotTaker small(small_side);
    return race({{"tethys", [&](int) { large.take(); }}, {"small_map", [&](int) { small.take(); }}}, 100,
                effort);
}

std::vector<Time> measure_memory(Effort) {
    const double before = bytes_in_use();
    const Map map(large_side);
    return {{"tethys", (bytes_in_use() - before) / (double{large_side} * large_side)}};
}

}  // namespace

std::vector<Workload> map_workloads() {
    return {{"map_frame", measure_frames},     {"minimap", measure_minimap},
            {"filters", measure_filters},      {"image_update", measure_updates},
            {"cell_edit", measure_edits},      {"map_snapshot", measure_snapshots},
            {"bytes_per_cell", measure_memory}};
}

}  // namespace bench
