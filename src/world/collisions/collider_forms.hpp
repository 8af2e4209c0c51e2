#pragma once

#include "world/world.hpp"

namespace tethys::detail {

/// What a collider's sprite asks of it now: its bounds from the sprite's position. `convex` gets its radius,
/// and its core if that slopes, and otherwise no points.
Rect form_of(const SpriteRef& sprite, const SpriteCollider& collider, Convex& convex);

/// `convex` is null for a plain box.
inline PlacedShape placed_form(const Rect& bounds, const Convex* convex, Point position) {
    const Point corner = position + Point::of(bounds.position());
    return {{corner, corner + Point::of(bounds.size())},
            convex != nullptr && !convex->points.empty() ? convex : nullptr,
            convex != nullptr ? static_cast<double>(convex->radius) : 0.0};
}

/// Notes that the collider has the shape that its sprite asks for.
void settle(const SpriteRef& sprite, SpriteCollider& collider, const Rect& bounds);

}  // namespace tethys::detail
