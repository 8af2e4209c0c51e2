#include <tethys/tethys.hpp>

class Stroll final : public tethys::GameHost {
    void create_initial_scene() override { set_scene(load_map("level.tmx")); }

    void create_sprites() override {
        hero_ = scene().layer("actors").add_sprite({
            .image = assets().image("hero.png").frame(0, {24, 24}),
            .position = scene().marker("start").position,
        });
        view().camera().set_zoom(3.0F);
        view().camera().follow(hero_);
    }

    void fixed_update(tethys::Seconds) override { hero_.set_velocity(input().vector("move") * 90.0F); }

    tethys::Sprite hero_;
};

int main(int argc, char** argv) { return tethys::run<Stroll>(argc, argv); }
