// Rigid bodies. Click to drop a crate, and press O to see the shapes. S marks a moment, and R goes back to
// it.

#include <tethys/tethys.hpp>

using namespace tethys;

namespace {

Image plain(Size size, Color color) {
    Canvas canvas(size);
    canvas.draw_rect({0.5F, 0.5F, size.to_vec2().x - 1, size.to_vec2().y - 1},
                     {color, {Color::rgb(0x2B1B2E)}}, 2);
    return Image(canvas.finish());
}

class Crates final : public GameHost {
    void configure_platform() override {
        config().title = "Tethys crates";
        config().logical_width = 480;
        config().logical_height = 272;
    }

    void create_initial_scene() override {
        scene().set_background(Color::rgb(0x232848));
        layer_ = scene().add_layer({});
        const Tile stone =
            scene().define_tile({.image = plain({16, 16}, Color::rgb(0x7C768A)), .type = "solid"});
        for (int column = 0; column < 30; ++column) {
            layer_.set_tile({column, 16}, stone);
        }
        level_ = scene().add_level_body();
    }

    void create_sprites() override {
        for (int index = 0; index < 16; ++index) {
            add_box(Vec2{300, 244} + Size{index % 4, -(index / 4)}.to_vec2() * 25, {24, 24});
        }
        RigidWorld& physics = scene().physics();
        const RigidBody plank = add_box({110, 226}, {140, 8});
        physics.add_joint({.kind = JointKind::hinge, .first = level_, .second = plank, .anchor = {110, 226}});

        const RigidBody weight = add_box({110, 50}, {32, 32}, 8);
        physics.add_joint({.kind = JointKind::rope,
                           .first = level_,
                           .second = weight,
                           .anchor = {270, 30},
                           .second_anchor = {110, 50}});
        knocking_ = physics.contact_began.connect([this](const RigidContact& contact) {
            if (contact.speed > 300) {
                view().effects().shake({.strength = 3});
            }
        });
        scene().set_show_colliders(true);
    }

    RigidBody add_box(Vec2 center, Size size, float density = 1) const {
        const Vec2 half = size.to_vec2() / 2;
        RigidBody body = scene().physics().add_body(
            {.position = center,
             .shapes = {{.figure = figure::Rectangle{{-half.x, -half.y, 2 * half.x, 2 * half.y}},
                         .density = density}}});
        layer_
            .add_sprite({.image = plain(size, Color::rgb(0xC98A4B)),
                         .anchor = {0.5F, 0.5F},
                         .sampling = Sampling::bilinear})
            .set_body(body);
        return body;
    }

    void fixed_update(Seconds) override {
        if (input().mouse().pressed(MouseButton::left)) {
            add_box(input().mouse().place().in_world, {24, 24});
        }
        if (input().keyboard().pressed(Key::o)) {
            scene().set_show_colliders(!scene().show_colliders());
        }
        if (input().keyboard().pressed(Key::s)) {
            mark_ = engine().snapshot();
        }
        if (input().keyboard().pressed(Key::r) && mark_) {
            engine().restore(mark_);
        }
    }

    Layer layer_;
    RigidBody level_;
    Connection knocking_;
    Snapshot mark_;
};

}  // namespace

int main(int argc, char** argv) { return run<Crates>(argc, argv); }
