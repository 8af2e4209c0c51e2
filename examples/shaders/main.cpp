// The platformer's level with three shaders: on a sprite, on a layer and on the whole view.

#include <tethys/tethys.hpp>

class Shaded final : public tethys::GameHost {
    void on_initializing() override {
        config().title = "Tethys shaders";
        config().logical_height = 240;
        // Without this, a machine that has no GPU would draw on the CPU, unshaded.
        config().renderer = tethys::Renderer::gl;
    }

    void create_initial_scene() override { set_scene(load_map("level.tmx")); }

    void create_sprites() override {
        const tethys::Sprite hero = scene().layer("actors").add_sprite({
            .image = assets().image("hero.png").frame(0, {24, 24}),
            .position = scene().marker("start").position,
            .scale = {2.0F, 2.0F},
        });
        view().camera().follow(hero);

        outline_ = assets().shader("outline.frag");
        outline_.set("color", tethys::Color::rgb(0xFFE060));
        hero.set_shader(outline_);

        haze_ = assets().shader("haze.frag");
        scene().layer("hills").set_shader(haze_);

        view().set_shader(assets().shader("tube.frag"));
    }

    void update(tethys::Seconds elapsed) override {
        time_ += static_cast<float>(elapsed.count());
        outline_.set("time", time_);
        haze_.set("time", time_);
    }

    void transfer(tethys::Archive& archive) override { archive.field("time", time_); }

    tethys::Shader outline_;
    tethys::Shader haze_;
    float time_ = 0.0F;
};

int main(int argc, char** argv) { return tethys::run<Shaded>(argc, argv); }
