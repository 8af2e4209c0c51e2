// Velocity, motion and scripted movements.

#include <algorithm>

#include "world/sprites/systems.hpp"
#include "world/wrapping.hpp"

namespace tethys::detail {

namespace {

/// What is this near to where it was going has arrived.
constexpr float arrival_distance = 0.5F;

Vec2 accelerated(Vec2 velocity, const Motion& motion, Seconds step) {
    velocity += motion.acceleration * step;
    if (motion.damping > 0.0F) {
        velocity = velocity * exp(-motion.damping * static_cast<float>(step.count()));
        // Otherwise it would creep, and be redrawn, for ever.
        velocity = motion.acceleration == Vec2{} && velocity.length() < 0.01F ? Vec2{} : velocity;
    }
    if (const float speed = velocity.length(); speed > motion.max_speed) {
        velocity = velocity * (motion.max_speed / speed);
    }
    return {velocity.x, std::min(velocity.y, motion.max_fall_speed)};
}

/// Leaves in `distance` what the path had no room for.
Vec2 along_path(ScriptedMovement& path, Vec2 position, float& distance) {
    const std::size_t count = path.points.size();
    path.reaching = path.reached;
    // A path that is shorter than a step is gone round once.
    for (std::size_t hop = 0; hop <= 2 * count && (path.playback != Playback::once || path.reaching < count);
         ++hop) {
        const Vec2 next = path.points[index_in_cycle(path.reaching, count, path.playback)];
        const float gap = (next - position).length();
        if (gap > distance) {
            return position + (next - position) * (std::exchange(distance, 0.0F) / gap);
        }
        distance -= gap;
        position = next;
        ++path.reaching;
    }
    return position;
}

Vec2 toward_target(const SpriteRef& sprite, const ScriptedMovement& pursuit, float distance) {
    const Vec2 position = sprite.position();
    const SpriteRef target = sprite.world->find_sprite(pursuit.target);
    if (!target) {
        return position;
    }
    const Vec2 point =
        target.position() + pursuit.pursuit.offset + (target.layer->origin - sprite.layer->origin);
    const Vec2 nearest = point - periods_of(*sprite.layer).nearest_shift(point - position);
    const float gap = (nearest - position).length();
    const float wanted = std::clamp(gap - pursuit.pursuit.distance, 0.0F, distance);
    return wanted == gap ? nearest : position + (nearest - position) * (wanted / gap);
}

}  // namespace

Vec2 plan_movement(const SpriteRef& sprite, Seconds step) {
    SpriteExtras& extras = *sprite.extras();
    const Seconds spare = take_spare_time(extras.spare_from_moving, step);
    const Seconds time = std::max(step + std::exchange(extras.head_start, {}).value_or(spare), Seconds());
    if (!extras.movement) {
        Vec2& velocity = sprite.kinematics().velocity;
        velocity = extras.motion == Motion{} ? velocity : accelerated(velocity, extras.motion, step);
        return sprite.position() + velocity * step;
    }
    ScriptedMovement& movement = *extras.movement;
    const bool out_of_time = movement.track.advance(time);
    float distance = movement.pursuit.speed * static_cast<float>(time.count());
    if (movement.kind == ScriptedMovement::Kind::timed) {
        movement.reaching = out_of_time ? 2 : 0;
        extras.spare_from_moving = out_of_time ? movement.track.overshoot() : Seconds();
        movement.goal = lerp(movement.points[0], movement.points[1], movement.track.eased());
    } else if (movement.kind == ScriptedMovement::Kind::path) {
        movement.goal = along_path(movement, sprite.position(), distance);
        const bool over = distance > 0.0F && movement.playback == Playback::once;
        extras.spare_from_moving = Seconds(over ? distance / movement.pursuit.speed : 0.0F);
    } else {
        movement.goal = toward_target(sprite, movement, distance);
    }
    return movement.goal;
}

std::optional<bool> settle_movement(const SpriteRef& sprite) {
    using enum ScriptedMovement::Kind;
    std::optional<ScriptedMovement>& movement = sprite.extended().movement;
    // One that a handler has just started has not been planned.
    if (!movement || movement->track.elapsed == Seconds()) {
        return std::nullopt;
    }
    const bool on_course = (sprite.position() - movement->goal).length() <= arrival_distance;
    movement->reached = on_course || movement->kind == timed ? movement->reaching : movement->reached;
    const bool pursues = movement->kind == pursuit;
    if (pursues ? static_cast<bool>(sprite.world->find_sprite(movement->target))
                : movement->playback != Playback::once || movement->reached < movement->points.size()) {
        return std::nullopt;
    }
    movement.reset();
    return on_course && !pursues;
}

}  // namespace tethys::detail
