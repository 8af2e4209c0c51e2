#include "hero.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

using namespace tethys;

namespace {

// In pixels and seconds.
constexpr float run_speed = 110.0F;
constexpr float run_acceleration = 1100.0F;
constexpr float gravity = 900.0F;
constexpr float jump_speed = 330.0F;

/// A jump still counts this long after leaving a ledge, or before landing.
constexpr float grace = 0.1F;

}  // namespace

Hero::Hero(const Layer& layer, AnimationSheet sheet, Vec2 start)
    : sheet_(std::move(sheet)), sprite_(layer.add_sprite({.position = start})) {
    sprite_.set_name("hero");
    sprite_.set_collider({.size = {10.0F, 16.0F}, .group = "hero", .walks = true});
    sprite_.set_motion({.acceleration = {0.0F, gravity}, .max_fall_speed = 420.0F});
    sprite_.animator().play(sheet_.tag("stand"));
}

Hero::Doings Hero::step(const Controls& controls, Seconds dt) {
    const auto seconds = static_cast<float>(dt.count());
    Vec2 velocity = sprite_.velocity();
    const bool landed = sprite_.touches_floor() && last_fall_speed_ > run_speed;
    last_fall_speed_ = velocity.y;

    const float most = run_acceleration * seconds;
    velocity.x += std::clamp(controls.run * run_speed - velocity.x, -most, most);
    const bool pressed = wants_to_jump(controls, seconds);
    const bool drops = pressed && controls.down_held && sprite_.touches_floor();
    // On ground that cannot be dropped through, the press is a jump after all.
    const bool jumps =
        (std::exchange(tried_to_drop_, drops) && sprite_.touches_floor()) || (pressed && !drops);
    if (drops) {
        sprite_.drop_through();
    } else if (jumps) {
        velocity.y = -jump_speed;
    } else if (velocity.y < 0.0F && !controls.jump_held) {
        // Letting go early makes a lower jump.
        velocity.y += 1.5F * gravity * seconds;
    }
    sprite_.set_velocity(velocity);
    animate(controls.run);
    return {jumps, landed, sprite_.touches_floor() && std::abs(velocity.x) > run_speed / 2.0F};
}

void Hero::rebound() const { sprite_.set_velocity({sprite_.velocity().x, -jump_speed}); }

bool Hero::wants_to_jump(const Controls& controls, float dt) {
    seconds_in_air_ = sprite_.touches_floor() ? 0.0F : seconds_in_air_ + dt;
    seconds_since_jump_key_ = controls.jump_pressed ? 0.0F : seconds_since_jump_key_ + dt;
    if (seconds_since_jump_key_ >= grace || seconds_in_air_ >= grace) {
        return false;
    }
    seconds_since_jump_key_ = grace;
    seconds_in_air_ = grace;
    return true;
}

void Hero::animate(float direction) const {
    const Vec2 velocity = sprite_.velocity();
    if (sprite_.touches_floor()) {
        sprite_.animator().play(sheet_.tag(std::abs(velocity.x) > 1.0F ? "run" : "stand"));
    } else {
        sprite_.animator().play(sheet_.tag(velocity.y < 0.0F ? "rise" : "fall"));
    }
    if (direction != 0.0F) {
        sprite_.set_flip({.horizontal = direction < 0.0F});
    }
}

void Hero::transfer(Archive& archive) {
    archive.field("sprite", sprite_);
    archive.field("tried_to_drop", tried_to_drop_);
    archive.field("last_fall_speed", last_fall_speed_);
    archive.field("seconds_in_air", seconds_in_air_);
    archive.field("seconds_since_jump_key", seconds_since_jump_key_);
}
