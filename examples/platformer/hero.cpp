#include "hero.hpp"

#include <algorithm>
#include <cmath>

using namespace tethys;

namespace {

constexpr Size frame_size{24, 24};
constexpr Vec2 body_size{10.0F, 16.0F};

// In pixels and seconds.
constexpr float run_speed = 110.0F;
constexpr float run_acceleration = 1100.0F;
constexpr float gravity = 900.0F;
constexpr float jump_speed = 330.0F;
constexpr float fastest_fall = 420.0F;

/// A jump still counts this long after leaving a ledge, or before landing.
constexpr float grace = 0.1F;

}  // namespace

Hero::Hero(const Layer& layer, Image sheet, Vec2 start)
    : sheet_(std::move(sheet)),
      start_(start),
      sprite_(layer.add_sprite({.image = sheet_.frame(0, frame_size), .position = start})) {}

Hero::Doings Hero::step(const Controls& controls, const Terrain& terrain, Seconds dt) {
    const auto seconds = static_cast<float>(dt.count());
    run(controls.run, seconds);
    const bool jumped = jump_and_fall(controls, seconds);
    const bool falling_fast = velocity_.y > run_speed;
    move(terrain, dt);
    animate(controls.run, seconds);
    const bool on_floor = seconds_in_air_ == 0.0F;
    return {jumped, on_floor && falling_fast, on_floor && std::abs(velocity_.x) > run_speed / 2.0F};
}

void Hero::respawn() {
    sprite_.teleport(start_);
    velocity_ = {};
}

Rect Hero::body() const {
    const Vec2 feet = sprite_.position();
    return {feet.x - body_size.x / 2.0F, feet.y - body_size.y, body_size.x, body_size.y};
}

void Hero::run(float direction, float dt) {
    const float most = run_acceleration * dt;
    velocity_.x += std::clamp(direction * run_speed - velocity_.x, -most, most);
}

bool Hero::jump_and_fall(const Controls& controls, float dt) {
    seconds_since_jump_key_ = controls.jump_pressed ? 0.0F : seconds_since_jump_key_ + dt;
    const bool jumps = seconds_since_jump_key_ < grace && seconds_in_air_ < grace;
    if (jumps) {
        velocity_.y = -jump_speed;
        seconds_since_jump_key_ = grace;
        seconds_in_air_ = grace;
    }
    // Letting go early makes a lower jump.
    const float pull = velocity_.y < 0.0F && !controls.jump_held ? 2.5F * gravity : gravity;
    velocity_.y = std::min(velocity_.y + pull * dt, fastest_fall);
    return jumps;
}

void Hero::move(const Terrain& terrain, Seconds dt) {
    const Terrain::Move move = terrain.slide(body(), velocity_ * dt);
    sprite_.set_position(sprite_.position() + move.distance);
    velocity_.x = move.hit_wall ? 0.0F : velocity_.x;
    velocity_.y = move.hit_floor || move.hit_ceiling ? 0.0F : velocity_.y;
    seconds_in_air_ = move.hit_floor ? 0.0F : seconds_in_air_ + static_cast<float>(dt.count());
}

void Hero::animate(float direction, float dt) {
    // The sheet has four frames of standing, six of running, one of rising and one of falling.
    animation_seconds_ = std::fmod(animation_seconds_ + dt, 2.0F);
    int frame = static_cast<int>(animation_seconds_ * 6.0F) % 4;
    if (seconds_in_air_ > 0.0F) {
        frame = velocity_.y < 0.0F ? 10 : 11;
    } else if (std::abs(velocity_.x) > 1.0F) {
        frame = 4 + static_cast<int>(animation_seconds_ * 12.0F) % 6;
    }
    sprite_.set_image(sheet_.frame(frame, frame_size));
    if (direction != 0.0F) {
        sprite_.set_flip({.horizontal = direction < 0.0F});
    }
}
