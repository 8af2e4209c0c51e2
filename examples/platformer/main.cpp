// Run right, gather the gems and reach the flag. The level is assets/level.tmx, which opens in Tiled.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <tethys/tethys.hpp>

#include "hero.hpp"
#include "terrain.hpp"

using namespace tethys;

namespace {

constexpr Size gem_size{16, 16};
constexpr Size flag_size{32, 48};

class Platformer final : public GameHost {
    void configure_platform() override {
        config().title = "Tethys platformer";
        // Fifteen rows of tiles, and as many columns as the window has room for.
        config().logical_height = 240;
    }

    void load_assets() override {
        gem_sheet_ = assets().image("gem.png");
        flag_sheet_ = assets().image("flag.png");
    }

    void create_initial_scene() override { set_scene(load_map("level.tmx")); }

    void create_direct_drawings() override {
        drawing_score_ = surface().events().render_backbuffer_post_scene.connect(
            [this](Canvas& canvas) { draw_score(canvas); });
    }

    void create_sprites() override {
        const Layer actors = scene().layer("actors");
        gems_.clear();
        for (const Marker& marker : scene().markers_of_type("gem")) {
            gems_.push_back(actors.add_sprite({.position = marker.position, .anchor = {0.5F, 0.5F}}));
        }
        gem_count_ = gems_.size();
        flag_ = actors.add_sprite({.position = scene().marker("goal").position});
        terrain_.emplace(scene(), scene().layer("ground"));
        hero_.emplace(actors, assets().image("hero.png"), scene().marker("start").position);
        view().camera().follow(hero_->sprite(), {.smoothing = 6.0F, .offset = {0.0F, -20.0F}});
        animate_props();
    }

    void fixed_update(Seconds dt) override {
        if (!hero_ || !terrain_) {
            return;
        }
        ++steps_;
        hero_->step(read_controls(), *terrain_, dt);
        animate_props();
        const Rect body = hero_->body();
        gather_gems(body);
        if (body.y > scene().bounds().bottom()) {
            hero_->respawn();
        } else if (body.contains(flag_.position() - Vec2{0.0F, 8.0F})) {
            finish_level();
        }
    }

    void update(Seconds) override {
        if (input().keyboard().pressed(Key::escape)) {
            engine().quit();
        }
        if (input().keyboard().pressed(Key::f11)) {
            surface().set_fullscreen(!surface().fullscreen());
        }
    }

    Controls read_controls() const {
        const Keyboard& keys = input().keyboard();
        return {.run = std::clamp(keys.axis(Key::left, Key::right) + keys.axis(Key::a, Key::d), -1.0F, 1.0F),
                .jump_pressed = keys.pressed(Key::space) || keys.pressed(Key::up) || keys.pressed(Key::w),
                .jump_held = keys.held(Key::space) || keys.held(Key::up) || keys.held(Key::w)};
    }

    void animate_props() const {
        const Image gem = gem_sheet_.frame(steps_ / 8 % 6, gem_size);
        for (const Sprite& sprite : gems_) {
            sprite.set_image(gem);
        }
        flag_.set_image(flag_sheet_.frame(steps_ / 10 % 4, flag_size));
    }

    void gather_gems(const Rect& body) {
        for (const Sprite& gem : gems_) {
            if (body.overlaps({gem.position().x - 6.0F, gem.position().y - 6.0F, 12.0F, 12.0F})) {
                gem.remove();
            }
        }
        std::erase_if(gems_, [](const Sprite& gem) { return !gem.exists(); });
    }

    void finish_level() {
        engine().log().info("Reached the flag with " + std::to_string(gem_count_ - gems_.size()) + " of " +
                            std::to_string(gem_count_) + " gems.");
        create_initial_scene();
        create_sprites();
    }

    void draw_score(Canvas& canvas) const {
        for (std::size_t gem = 0; gem < gem_count_ - gems_.size(); ++gem) {
            canvas.draw_image(gem_sheet_.frame(0, gem_size),
                              Vec2{4.0F + 8.0F * static_cast<float>(gem), 4.0F});
        }
    }

    Image gem_sheet_;
    Image flag_sheet_;
    std::optional<Terrain> terrain_;
    std::optional<Hero> hero_;
    std::vector<Sprite> gems_;
    std::size_t gem_count_ = 0;
    Sprite flag_;
    int steps_ = 0;
    Connection drawing_score_;
};

}  // namespace

int main(int argc, char** argv) { return run<Platformer>(argc, argv); }
