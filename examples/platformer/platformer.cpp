#include "platformer.hpp"

#include <algorithm>

using namespace tethys;
using namespace std::chrono_literals;

namespace {

ParticleOptions dust() {
    return {.capacity = 64,
            .spawn_size = {8.0F, 1.0F},
            .life = {250ms, 500ms},
            .direction = {Angle::from_degrees(-175.0F), Angle::from_degrees(-5.0F)},
            .speed = {10.0F, 45.0F},
            .drag = 5.0F,
            .size = {2.0F, 4.0F},
            .end_scale = 1.8F,
            .color = {Color{236, 222, 196, 200}, colors::transparent}};
}

}  // namespace

void Platformer::configure_platform() {
    config().name = "tethys-platformer";
    config().title = "Tethys platformer";
    // Fifteen rows of tiles, and as many columns as the window has room for.
    config().logical_height = 240;
}

void Platformer::configure_keyboard() {
    Actions& actions = input().actions();
    actions.add_button("jump", {Key::space, Key::up, Key::w, GamepadButton::south});
    actions.add_button("music", {Key::m, GamepadButton::back});
}

void Platformer::load_assets() {
    jump_ = audio().sound("jump.wav");
    land_ = audio().sound("land.wav");
    chime_ = audio().sound("gem.wav");
    fanfare_ = audio().sound("flag.wav");
    audio().music("theme.ogg").play({.loop = true, .fade_in = 1s, .group = "music", .priority = 1});
    audio().group("music").set_gain(0.6F);
}

void Platformer::load_tilesheets() {
    gem_sheet_ = assets().tilesheet("gem.png");
    gem_sheet_.add_region("glint", {.frame_size = {16, 16}});
    flag_sheet_ = assets().tilesheet("flag.png");
    flag_sheet_.add_region("wave", {.frame_size = {32, 48}});
}

void Platformer::create_initial_scene() { set_scene(load_map("level.tmx")); }
void Platformer::create_direct_drawings() { hud_.emplace(view(), assets()); }

void Platformer::create_sprites() {
    const Layer actors = scene().layer("actors");
    gems_.clear();
    for (const Marker& marker : scene().markers_of_type("gem")) {
        gems_.push_back(actors.add_sprite({.position = marker.position, .anchor = {0.5F, 0.5F}}));
    }
    gem_count_ = gems_.size();
    flag_ = actors.add_sprite({.position = scene().marker("goal").position});
    terrain_.emplace(scene(), scene().layer("ground"));
    hero_.emplace(actors, assets().image("hero.png"), scene().marker("start").position);
    night_.emplace(scene(), hero_->sprite(), assets().image("torch.png"));
    dust_ = actors.drawings().add_emitter(dust(), {.attached_to = hero_->sprite()});
    signs_ = scene().markers_of_type("sign");
    view().camera().follow(hero_->sprite(), {.smoothing = 6.0F, .offset = {0.0F, -20.0F}});
    animate_props();
}

void Platformer::fixed_update(Seconds dt) {
    if (!hero_ || !terrain_ || !night_ || !hud_) {
        return;
    }
    ++steps_;
    show(hero_->step(read_controls(), *terrain_, dt));
    animate_props();
    const Rect body = hero_->body();
    gather_gems(body);
    night_->follow(body.center());
    hud_->show_score(score(), gem_count_);
    hud_->say(sign_near(body));
    if (body.y > scene().bounds().bottom()) {
        hero_->respawn();
        view().effects().shake({.strength = 4.0F});
        input().gamepads()[0].rumble(0.6F, 0.2F, 250ms);
    } else if (body.contains(flag_.position() - Vec2{0.0F, 8.0F})) {
        finish_level();
    }
}

void Platformer::update(Seconds /*elapsed*/) {
    if (input().keyboard().pressed(Key::escape)) {
        engine().quit();
    }
    if (input().pressed("music")) {
        audio().group("music").set_paused(!audio().group("music").paused());
    }
    if (input().keyboard().pressed(Key::f11)) {
        surface().set_fullscreen(!surface().fullscreen());
    }
}

void Platformer::hash_state(StateHash& hash) const {
    hash.add(score());
    hash.add(finishes_);
}

Controls Platformer::read_controls() const {
    return {.run = input().axis("move.right") - input().axis("move.left"),
            .jump_pressed = input().pressed("jump"),
            .jump_held = input().held("jump")};
}

void Platformer::show(const Hero::Doings& doings) const {
    dust_.set_rate(doings.running ? 14.0F : 0.0F);
    if (doings.jumped) {
        jump_.play();
    }
    if (doings.landed) {
        land_.play({.gain = 0.7F});
        dust_.burst(10);
    }
}

std::string Platformer::sign_near(const Rect& body) const {
    const auto sign = std::ranges::find_if(signs_, [&](const Marker& area) {
        return body.overlaps({area.position.x, area.position.y, area.size.x, area.size.y});
    });
    return sign == signs_.end() ? "" : sign->properties.get<std::string>("text");
}

void Platformer::animate_props() const {
    const Image gem = gem_sheet_.frame("glint", steps_ / 8 % 6);
    for (const Sprite& sprite : gems_) {
        sprite.set_image(gem);
    }
    flag_.set_image(flag_sheet_.frame("wave", steps_ / 10 % 4));
}

void Platformer::gather_gems(const Rect& body) {
    for (const Sprite& gem : gems_) {
        if (body.overlaps({gem.position().x - 6.0F, gem.position().y - 6.0F, 12.0F, 12.0F})) {
            gem.remove();
            chime_.play({.pitch = 1.0F + 0.06F * static_cast<float>(gems_.size() % 4)});
        }
    }
    std::erase_if(gems_, [](const Sprite& gem) { return !gem.exists(); });
}

void Platformer::finish_level() {
    engine().log().info("Reached the flag with " + std::to_string(score()) + " of " +
                        std::to_string(gem_count_) + " gems.");
    ++finishes_;
    fanfare_.play();
    set_scene(load_map("level.tmx"), {.effect = Effect::wipe});
    create_sprites();
}
