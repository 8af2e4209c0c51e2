#include "platformer.hpp"

#include <algorithm>
#include <cmath>

#include "props.hpp"

using namespace tethys;
using namespace std::chrono_literals;

namespace {

ParticleOptions dust() {
    return {.capacity = 64,
            .spawn_size = {8.0F, 1.0F},
            .life = {250ms, 500ms},
            .direction = {Angle::from_degrees(-175.0F), Angle::from_degrees(-5.0F)},
            .speed = {10.0F, 45.0F},
            .damping = 5.0F,
            .size = {2.0F, 4.0F},
            .end_scale = 1.8F,
            .color = {Color{236, 222, 196, 200}, colors::transparent}};
}

}  // namespace

/// What an export needs too is in assets/tethys.json.
void Platformer::configure_platform() {
    config().name = "tethys-platformer";
    config().state_files.push_back({"options", {.parts = {SavePart::audio}, .overwrite = true}});
}

/// Fifteen tiles along the shorter side, and as many along the other as the window has room for.
void Platformer::create_initial_views() {
    const auto fit = [this] {
        const Size size = window().size();
        if (const bool upright = size.height > size.width; std::exchange(upright_, upright) != upright) {
            surface().set_logical_size(upright ? Size{240, 0} : Size{0, 240});
        }
    };
    fit();
    fitting_ = surface().events().resized.connect([fit](Size) { fit(); });
}

void Platformer::configure_keyboard() {
    Actions& actions = input().actions();
    actions.add_button("jump", {Key::space, Key::up, Key::w, GamepadButton::south});
    actions.add_button("music", {Key::m, GamepadButton::back});
    actions.add_button("pause", {Key::escape, GamepadButton::start});
}

void Platformer::load_assets() {
    jump_ = audio().sound("jump.wav");
    land_ = audio().sound("land.wav");
    chime_ = audio().sound("gem.wav");
    fanfare_ = audio().sound("flag.wav");
    audio().music("theme.ogg").play({.loop = true, .fade_in = 1s, .group = "music", .priority = 1});
    audio().group("music").set_gain(0.6F);
}

void Platformer::create_initial_scene() { set_scene(load_map("level.tmx")); }

void Platformer::create_direct_drawings() {
    hud_.emplace(view(), assets());
    profiler_ = std::make_unique<ProfilerWidget>(ui(), view());
    menus_ = std::make_unique<Menus>(*this);
    if (engine().arguments() != std::vector<std::string>{"play"}) {
        menus_->open_title();
    }
}

void Platformer::create_sprites() {
    const Layer actors = scene().layer("actors");
    add_props(scene(), assets());
    take_stock();
    gem_count_ = gems_left_;
    restocking_ = scene().events().map_reloaded.connect([this] { take_stock(); });
    for (const float edge : {scene().bounds().x, scene().bounds().right()}) {
        scene().add_obstacle({ShapeKind::polyline, {{edge, -1000.0F}, {edge, scene().bounds().bottom()}}});
    }
    saves().data().set("checkpoint_x", static_cast<double>(scene().marker("start").position.x));
    saves().data().set("checkpoint_y", static_cast<double>(scene().marker("start").position.y));

    const Sprite hero =
        hero_.emplace(actors, assets().animations("hero.json"), scene().marker("start").position).sprite();
    meeting_ = hero.events().collision_entered.connect([this](const Contact& contact) { meet(contact); });
    night_.emplace(scene(), hero, assets().image("torch.png"));
    dust_ = actors.drawings().add_emitter(dust(), {.attached_to = hero});
    signs_.clear();
    for (const Marker& sign : scene().markers_of_type("sign")) {
        signs_.emplace_back(Rect{sign.position.x, sign.position.y, sign.size.x, sign.size.y},
                            sign.properties.get<std::string>("text"));
    }
    view().camera().follow(hero, {.smoothing = 6.0F, .offset = {0.0F, -20.0F}});
}

/// The configuration's `state_files` may have changed the level by now.
void Platformer::on_engine_initialized() { take_stock(); }

void Platformer::fixed_update(Seconds dt) {
    if (std::exchange(at_the_flag_, false)) {
        finish_level();
    }
    if (!hero_ || !night_ || !hud_) {
        return;
    }
    clear_away_squashed(dt);
    show(hero_->step(read_controls(), dt));
    steer_beetles(scene(), beetles_);
    night_->follow(hero_position());
    hud_->show_score(score(), gem_count_);
    hud_->say(sign_at(hero_position()));
    if (hero_position().y > scene().bounds().bottom() + 16.0F) {
        respawn();
    }
}

void Platformer::update(Seconds /*elapsed*/) {
    obey_save_keys();
    if (input().pressed("pause")) {
        menus_->open_pause();
    }
    if (input().pressed("music")) {
        audio().group("music").set_paused(!audio().group("music").paused());
    }
    if (input().keyboard().pressed(Key::f3)) {
        profiler_->toggle();
    }
    if (input().keyboard().pressed(Key::f2)) {
        scene().set_show_colliders(!scene().show_colliders());
    }
    if (input().keyboard().pressed(Key::f11)) {
        surface().set_fullscreen(!surface().fullscreen());
    }
}

void Platformer::hash_state(StateHash& hash) const {
    hash.add(score());
    hash.add(finishes_);
}

void Platformer::transfer(Archive& archive) {
    archive.field("hero", hero_);
    archive.field("hud", hud_);
    archive.field("dust", dust_);
    archive.field("signs", signs_);
    archive.field("beetles", beetles_);
    archive.field("squashed", squashed_);
    archive.field("gem_count", gem_count_);
    archive.field("gems_left", gems_left_);
    archive.field("meeting", meeting_);
    archive.field("restocking", restocking_);
    archive.keep(upright_);
    archive.field("at_the_flag", at_the_flag_);
    archive.field("finishes", finishes_);
    archive.field("night", night_);
    archive.field("menus", *menus_);
}

void Platformer::on_disposing() {
    if (menus_) {
        menus_->save_options();
    }
}

Controls Platformer::read_controls() const {
    const float run = input().axis("move.right") - input().axis("move.left");
    // A thumb that runs is seldom level, so a stick must point more down than along.
    const bool down = input().held("move.down") && input().axis("move.down") >= std::abs(run);
    return {.run = run,
            .jump_pressed = input().pressed("jump"),
            .jump_held = input().held("jump"),
            .down_held = down};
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

/// A search makes a vector, so the steps between two changes share one.
void Platformer::take_stock() {
    beetles_ = scene().sprites_of_type("beetle");
    gems_left_ = scene().sprites_of_type("gem").size();
}

std::string_view Platformer::sign_at(Vec2 point) const {
    const auto sign =
        std::ranges::find_if(signs_, [&](const auto& one) { return one.first.contains(point); });
    return sign == signs_.end() ? std::string_view() : sign->second;
}

void Platformer::meet(const Contact& contact) {
    const Sprite& other = contact.other.sprite;
    if (contact.other.group == "gem") {
        take_gem(other);
    } else if (contact.other.group == "beetle") {
        contact.sprite.velocity().y > 0.0F ? squash(other) : respawn();
    } else if (contact.other.group == "checkpoint") {
        saves().data().set("checkpoint_x", static_cast<double>(other.position().x));
        saves().data().set("checkpoint_y", static_cast<double>(other.position().y));
        other.remove_collider();
        other.set_image(assets().image("checkpoint.png").frame(1, {12, 24}));
        other.pulse({.scale = 1.3F});
    } else if (contact.other.group == "flag") {
        at_the_flag_ = true;
    }
}

void Platformer::take_gem(const Sprite& gem) {
    gem.remove();
    take_stock();
    chime_.play({.pitch = 1.0F + 0.06F * static_cast<float>(score() % 4)});
}

void Platformer::squash(const Sprite& beetle) {
    if (hero_) {
        hero_->rebound();
    }
    land_.play({.pitch = 1.6F});
    beetle.set_type("");
    take_stock();
    beetle.remove_collider();
    beetle.set_motion({});
    beetle.set_velocity({});
    beetle.resize_to({22.0F, 4.0F}, 120ms, Easing::out_quad);
    squashed_.emplace_back(beetle, 420ms);
}

/// As data and not as a timer, which is code, so that a save has it.
void Platformer::clear_away_squashed(Seconds dt) {
    std::erase_if(squashed_, [dt](std::pair<Sprite, Seconds>& one) {
        if (one.second -= dt; one.second <= 0s) {
            one.first.remove();
        }
        return !one.first.exists();
    });
}

void Platformer::respawn() const {
    const Sprite hero = scene().sprite("hero");
    hero.teleport({saves().data().get<float>("checkpoint_x"), saves().data().get<float>("checkpoint_y")});
    hero.set_velocity({});
    view().effects().shake({.strength = 4.0F});
    input().gamepads()[0].rumble(0.6F, 0.2F, 250ms);
}

void Platformer::finish_level() {
    engine().log().info("Reached the flag with " + std::to_string(score()) + " of " +
                        std::to_string(gem_count_) + " gems.");
    ++finishes_;
    fanfare_.play();
    set_scene(load_map("level.tmx"), {.effect = Effect::wipe});
    create_sprites();
}

void Platformer::obey_save_keys() {
    try {
        if (input().keyboard().pressed(Key::f5)) {
            saves().save_game("quick");
            ui().toast("Saved");
        } else if (input().keyboard().pressed(Key::f9)) {
            saves().load_game("quick");
        }
    } catch (const Error& error) {
        ui().toast(error.what());
    }
}

/// A save of release 0.1.0 has only the sprites.
void Platformer::on_load(int /*version*/) { take_stock(); }
