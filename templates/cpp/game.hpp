#pragma once

#include <string>

#include <tethys/tethys.hpp>

/// Gather the gems with the arrows, WASD or a gamepad.
class Game final : public tethys::GameHost {
public:
    std::size_t gems_left() const { return scene().sprites_of_type("gem").size(); }

private:
    void create_initial_scene() override { set_scene(load_map("island.tmx")); }

    void create_sprites() override {
        hero_ = scene().layer("actors").add_sprite({
            .image = assets().image("hero.png"),
            .position = scene().marker("start").position,
            .collider = tethys::Collider{.size = {12, 14}},
        });
        view().camera().follow(hero_);

        for (const tethys::Marker& marker : scene().markers_of_type("gem")) {
            add_gem(marker);
        }
        meeting_ = hero_.events().collision_entered.connect([this](const tethys::Contact& contact) {
            if (contact.other.group == "gem") {
                audio().play("gem.wav");
                contact.other.sprite.remove();
            }
        });
        score_ = ui().add_label({.color = tethys::Color::rgb(0x203040)}, {.position = {6, 4}});
    }

    void add_gem(const tethys::Marker& marker) {
        marker.layer.add_sprite({
            .image = assets().image("gem.png").frame(0, {16, 16}),
            .position = marker.position,
            .type = "gem",
            .collider =
                tethys::Collider{.size = {10, 10}, .kind = tethys::ColliderKind::trigger, .group = "gem"},
        });
    }

    void fixed_update(tethys::Seconds /*step*/) override {
        hero_.set_velocity(input().vector("move") * 90.0F);
        score_.set_text(gems_left() == 0 ? "You found them all!"
                                         : "Gems left: " + std::to_string(gems_left()));
    }

    tethys::Sprite hero_;
    tethys::Label score_;
    tethys::Connection meeting_;
};
