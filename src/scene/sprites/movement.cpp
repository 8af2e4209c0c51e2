// Velocity, motion and scripted movements.

#include <limits>

#include "core/checks.hpp"
#include "scene/scene_state.hpp"
#include "scene/simulation.hpp"

namespace tethys {

namespace detail {
namespace {

/// `sprite` is a copy, as a handler may overwrite the caller's.
void start_movement(Sprite sprite,
                    ScriptedMovement movement) {  // NOLINT(performance-unnecessary-value-param)
    if (sprite.body().exists()) {
        throw Error(ErrorCode::invalid_state,
                    "this sprite is moved by its rigid body: set that one's velocity");
    }
    sprite.stop_scripted_movement();
    const auto& [scene, id] = inside_of(sprite);
    if (const SpriteRef own = scene->find_sprite(id)) {
        own.kinematics().velocity = {};
        own.extended().movement = std::move(movement);
        own.extended().head_start.reset();
        scene->tell(id, &SpriteEvents::scripted_movement_started);
    }
}

float checked_speed(float speed) {
    return require_in_range(speed, 0.0F, std::numeric_limits<float>::max(), "a speed");
}

}  // namespace

Seconds spare_time_of(const Sprite& sprite) {
    return sprite_of(inside_of(sprite)).extended().spare_from_moving;
}

void give_head_start(const Sprite& sprite, Seconds time) {
    sprite_of(inside_of(sprite)).extended().head_start = time;
}

}  // namespace detail

using detail::require_finite;
using detail::require_in_range;
using detail::ScriptedMovement;

Vec2 Sprite::velocity() const { return sprite_of(inside_).kinematics().velocity; }

void Sprite::set_velocity(Vec2 velocity) const {
    const detail::SpriteRef sprite = sprite_of(inside_);
    sprite.kinematics().velocity = require_finite(velocity, "a sprite's velocity");
    const detail::SpriteExtras* const extras = sprite.kinematics().plain ? nullptr : sprite.extras();
    if (!extras) {
        return;
    }
    if (sprite.has_body()) {
        sprite.world->rigid->set_velocity(extras->rigid, velocity);
    }
    if (extras->movement && extras->movement->kind != ScriptedMovement::Kind::pursuit) {
        stop_scripted_movement();
    }
}

Motion Sprite::motion() const { return sprite_of(inside_).traits().motion; }

void Sprite::set_motion(const Motion& motion) const {
    require_finite(motion.acceleration, "a sprite's acceleration");
    require_in_range(motion.damping, 0.0F, 1e9F, "a sprite's damping");
    detail::checked_speed(motion.max_speed);
    detail::checked_speed(motion.max_fall_speed);
    sprite_of(inside_).extended().motion = motion;
}

void Sprite::move_to(Vec2 target, Seconds duration, Easing easing) const {
    require_in_range(duration.count(), 0.0, 1e9, "the seconds that a movement takes");
    detail::start_movement(*this, {.points = {position(), require_finite(target, "the target of a movement")},
                                   .track = {duration, easing}});
}

void Sprite::move_toward(Vec2 target, float speed) const { follow_path({target}, speed); }

void Sprite::follow_path(std::vector<Vec2> points, float speed, Playback playback) const {
    if (points.empty()) {
        throw Error(ErrorCode::invalid_argument, "a path needs at least one point");
    }
    for (const Vec2 point : points) {
        require_finite(point, "the target of a movement");
    }
    detail::start_movement(*this, {.kind = ScriptedMovement::Kind::path,
                                   .points = std::move(points),
                                   .playback = playback,
                                   .pursuit = {detail::checked_speed(speed)}});
}

void Sprite::follow(const Sprite& target, const PursuitOptions& options) const {
    sprite_of(target.inside_);
    if (target.inside_.owner != inside_.owner || target == *this) {
        throw Error(ErrorCode::invalid_argument, "a sprite can follow only another of its scene");
    }
    detail::checked_speed(options.speed);
    require_finite(options.offset, "the offset of a pursuit");
    require_in_range(options.distance, 0.0F, 1e9F, "the distance of a pursuit");
    detail::start_movement(
        *this, {.kind = ScriptedMovement::Kind::pursuit, .pursuit = options, .target = target.inside_.id});
}

bool Sprite::scripted_movement_running() const { return sprite_of(inside_).traits().movement.has_value(); }

void Sprite::stop_scripted_movement() const {
    if (detail::SpriteExtras* const extras = sprite_of(inside_).extras();
        extras != nullptr && std::exchange(extras->movement, {})) {
        inside_.owner->tell(inside_.id, &SpriteEvents::scripted_movement_stopped, false);
    }
}

}  // namespace tethys
