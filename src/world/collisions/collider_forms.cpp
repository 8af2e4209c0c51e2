#include "world/collisions/collider_forms.hpp"

#include <tethys/core/transform.hpp>

namespace tethys::detail {

Rect form_of(const SpriteRef& sprite, const SpriteCollider& collider, Convex& convex) {
    const SpriteLook& look = sprite.look();
    const Vec2 mirror{look.flip.horizontal ? -1.0F : 1.0F, look.flip.vertical ? -1.0F : 1.0F};
    const Vec2 corner = collider.offset * mirror - look.anchor * collider.size;
    const Rect box{corner.x, corner.y, collider.size.x, collider.size.y};
    const ColliderDetails* const details = sprite.world->collider_details.find(collider.details);
    convex.points.clear();
    convex.radius = 0.0F;
    if (details == nullptr || !(details->convex || details->turns || details->scales)) {
        return box;
    }

    // However small its sprite gets, it has an inside.
    const auto stretch = [&](float scale) {
        return details->scales ? std::copysign(std::clamp(std::abs(scale), 1e-3F, 1e3F), scale) : 1.0F;
    };
    const Vec2 scale{stretch(look.scale.x), stretch(look.scale.y)};
    Transform placed = Transform::scaling(scale);
    if (details->convex) {
        convex.points = details->convex->points;
        convex.radius = details->convex->radius * std::min(std::abs(scale.x), std::abs(scale.y));
        placed = placed * Transform::scaling(mirror) * Transform::translation(collider.offset);
    } else {
        convex.points = {corner, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}};
    }
    if (placed.x_axis.cross(placed.y_axis) < 0.0F) {
        std::ranges::reverse(convex.points);
    }
    placed = details->turns ? Transform::rotation(look.rotation) * placed : placed;
    std::ranges::transform(convex.points, convex.points.begin(), [&](Vec2 point) { return placed * point; });
    convex.measure();
    const Rect bounds = PlacedShape::of(convex, {}).bounds.to_rect();
    if (convex.slopes.empty()) {
        convex.points.clear();
    }
    return bounds;
}

void settle(const SpriteRef& sprite, SpriteCollider& collider, const Rect& bounds) {
    collider.settled = bounds;
    collider.look_version = sprite.kinematics().look_version;
    collider.step_height = std::min(bounds.height / 4.0F, 4.0F);
    if (ColliderDetails* const details = sprite.world->collider_details.find(collider.details)) {
        details->settled = details->shown;
        details->settled_rotation = sprite.look().rotation;
        collider.step_height = details->step_height.value_or(collider.step_height);
    }
}

}  // namespace tethys::detail
