#pragma once

#include <string>

#include "scene/simulation.hpp"
#include "support/errors.hpp"
#include "support/printing.hpp"
#include "support/scenes.hpp"

namespace tethys::test {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

/// A scene with cells of 16 pixels, whose steps the test runs at 50 a second.
struct Playground : testing::Test {
    /// Rows are parted by "|". # is solid, = one-way, ^ a trigger, and / and \ are slopes.
    void build(std::string_view rows) const {
        for (Cell cell; const char mark : rows) {
            const std::array kinds{solid, plank, spikes, slope, Tile{slope.id, {.horizontal = true}}};
            if (const std::size_t kind = std::string_view("#=^/\\").find(mark);
                kind != std::string_view::npos) {
                layer.set_tile(cell, kinds.at(kind));
            }
            cell = mark == '|' ? Cell{0, cell.row + 1} : Cell{cell.column + 1, cell.row};
        }
    }

    /// `feet` is the middle of its bottom edge.
    Sprite box(Vec2 feet, Collider collider = {}, Vec2 velocity = {}) const {
        Sprite sprite = layer.add_sprite({.position = feet, .velocity = velocity});
        collider.size = collider.size == Vec2{} ? Vec2{10, 10} : collider.size;
        sprite.set_collider(collider);
        return sprite;
    }

    Sprite walker(Vec2 feet, Vec2 velocity = {}) const {
        Sprite sprite = box(feet, {.walks = true}, velocity);
        sprite.set_motion({.acceleration = {0, 900}});
        return sprite;
    }

    void step(int count = 1, const std::function<void()>& fixed_update = [] {}) const {
        for (; count > 0; --count) {
            detail::begin_step(scene);
            fixed_update();
            detail::finish_step(scene, 20ms);
        }
    }

    template <class Event>
    void listen(Event& event, const std::string& name) {
        connections.push_back(event.connect([this, name] { heard.push_back(name); }));
    }

    std::vector<std::string> news() { return std::exchange(heard, {}); }

    Scene scene;
    Layer layer = scene.add_layer({});
    Image square{Bitmap({16, 16}, colors::white)};
    Tile solid = scene.define_tile({.image = square, .type = "solid"});
    Tile plank = scene.define_tile({.image = square, .type = "one_way"});
    Tile spikes = scene.define_tile({.image = square,
                                     .type = "trigger",
                                     .properties = Properties({{"collision_group", std::string("spikes")}})});
    Tile slope = scene.define_tile(
        {.image = square, .collision_shapes = {{{ShapeKind::polygon, {{0, 16}, {16, 0}, {16, 16}}}}}});
    std::vector<std::string> heard;
    std::vector<Connection> connections;
};

}  // namespace tethys::test
