// A horde chases you round the walls, and the arrows move you. A left click sends a scout there, and a right
// click builds a wall or breaks one. F5 marks a moment, and F9 goes back to it.

#include <tethys/tethys.hpp>

using namespace tethys;

namespace {

Image disc(int radius, Color color) {
    Canvas canvas({2 * radius, 2 * radius});
    canvas.draw_circle(Size{radius, radius}.to_vec2(), static_cast<float>(radius), {color});
    return Image(canvas.finish());
}

class Horde final : public GameHost {
    void configure_platform() override {
        config().title = "Tethys horde";
        config().logical_width = 480;
        config().logical_height = 272;
    }

    void create_initial_scene() override {
        scene().set_background(Color::rgb(0x232848));
        scene().set_bounds({0, 0, 480, 272});
        ground_ = scene().add_layer({});
        wall_ =
            scene().define_tile({.image = Image(Bitmap({16, 16}, Color::rgb(0x7C768A))), .type = "solid"});
        for (int column = 0; column < 30; ++column) {
            for (int row = 0; row < 17; ++row) {
                const bool border = column % 29 == 0 || row % 16 == 0;
                const bool inner = (column == 10 && row > 3 && row != 12) || (column == 19 && row < 12);
                ground_.set_tile({column, row}, border || inner ? wall_ : Tile{});
            }
        }
    }

    void on_initialized() override { rewind().offer_timeline(); }

    void create_sprites() override {
        hero_ = add_walker({400, 60}, disc(5, Color::rgb(0x7FD08A)), 5);
        scout_ = ground_.add_sprite(
            {.image = disc(5, Color::rgb(0x5FA8D3)), .position = {440, 40}, .anchor = {0.5F, 0.5F}});
        const Image zombie = disc(3, Color::rgb(0xE0504A));
        const Crowd horde = ground_.add_crowd({.speed = 45});
        for (int count = 0; count < 200; ++count) {
            horde.add(add_walker(Vec2{30, 30} + Size{count % 10, count / 10}.to_vec2() * 11, zombie, 3),
                      engine().random().between(0.8F, 1.2F));
        }
        horde.chase(hero_);
    }

    Sprite add_walker(Vec2 position, const Image& image, float radius) const {
        Sprite sprite = ground_.add_sprite({.image = image, .position = position, .anchor = {0.5F, 0.5F}});
        sprite.set_collider({.figure = figure::Circle{radius}});
        return sprite;
    }

    void send_scout(Vec2 goal) const {
        const std::vector<Vec2> route =
            ground_.find_route(scout_.position(), goal, {.walker = Walker{.size = {10, 10}}});
        if (!route.empty()) {
            scout_.follow_path(route, 120);
        }
    }

    void toggle_wall(Cell cell) {
        ground_.set_tile(cell, ground_.tile(cell) ? Tile{} : wall_);
        search_ = ground_.find_path_later(
            {1, 1}, ground_.cell_at(hero_.position()), [this](const PathResult& path) {
                engine().log().info(path.cells.empty() && !path.gave_up ? "You are safe."
                                                                        : "They can still reach you.");
            });
    }

    void fixed_update(Seconds) override {
        hero_.set_velocity(input().vector("move") * 90);
        const Vec2 pointer = input().mouse().place().in_world;
        if (input().mouse().pressed(MouseButton::left)) {
            send_scout(pointer);
        }
        if (input().mouse().pressed(MouseButton::right)) {
            toggle_wall(ground_.cell_at(pointer));
        }
        if (input().keyboard().pressed(Key::f5)) {
            mark_ = engine().snapshot();
        }
        if (input().keyboard().pressed(Key::f9) && mark_) {
            engine().restore(mark_);
        }
    }

    void transfer(Archive& archive) override { archive.field("search", search_); }

    Layer ground_;
    Tile wall_;
    Sprite hero_;
    Sprite scout_;
    Connection search_;
    Snapshot mark_;
};

}  // namespace

int main(int argc, char** argv) { return run<Horde>(argc, argv); }
