// Which values a save may hold.

#include "history/saving/scene_saving.hpp"

namespace tethys::detail {
namespace {

bool all_finite(std::initializer_list<Vec2> values) {
    return std::ranges::all_of(values,
                               [](Vec2 value) { return std::isfinite(value.x) && std::isfinite(value.y); });
}

bool is_a_time(Seconds time, double least = -1.0) { return time.count() >= least && time.count() <= 1e10; }

bool holds(const ScriptedMovement& movement) {
    const std::size_t points_needed = movement.kind == ScriptedMovement::Kind::timed ? 2 : 1;
    return (movement.kind >= ScriptedMovement::Kind::pursuit || movement.points.size() >= points_needed) &&
           std::ranges::all_of(movement.points, [](Vec2 point) { return all_finite({point}); }) &&
           is_a_time(movement.track.duration) && is_a_time(movement.track.elapsed) &&
           movement.pursuit.speed >= 0.0F &&
           all_finite({movement.pursuit.offset, {movement.pursuit.distance}});
}

bool holds(const Resizing& resizing) {
    return all_finite({resizing.from, resizing.to}) && is_a_time(resizing.grow) &&
           is_a_time(resizing.shrink.value_or(Seconds(1.0)), 1e-3) && is_a_time(resizing.track.elapsed) &&
           resizing.track.elapsed <= resizing.grow + resizing.shrink.value_or(Seconds());
}

bool holds(const Attachment& link) {
    return all_finite({link.offset, link.scale, {link.rotation.degrees()}});
}

bool holds(const AnimatorRecord& animator) {
    return (animator.link != 0 || !animator.playing) && is_a_time(animator.into_frame) &&
           animator.speed >= 0.0F && animator.speed <= 100.0F;
}

bool holds(const TraitsRecord& extras) {
    const SpriteTraits& traits = extras.traits;
    const auto none_or_good = [](const auto& part) { return !part || holds(*part); };
    return all_finite({traits.motion.acceleration,
                       {traits.motion.damping, traits.motion.max_speed},
                       {traits.motion.max_fall_speed, extras.spin.value_or(Angle()).degrees()}}) &&
           none_or_good(traits.movement) && none_or_good(traits.resizing) &&
           none_or_good(traits.attachment) && none_or_good(extras.animator);
}

}  // namespace

bool is_in_range(const SpriteRecord& sprite) {
    const SpriteOptions& own = sprite.options;
    return all_finite({own.position, own.velocity, own.anchor, own.scale, {own.rotation.degrees()}}) &&
           own.sampling <= Sampling::bilinear && own.blend_mode <= BlendMode::erase &&
           (sprite.extras.empty() || (sprite.extras.size() == 1 && holds(sprite.extras.front())));
}

}  // namespace tethys::detail
