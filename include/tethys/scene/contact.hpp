#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tethys/scene/layer.hpp>

namespace tethys {

/// What has been met: a sprite's collider, a rigid body's shape, a layer's cell, or else an obstacle.
struct Collidee {
    /// Empty unless it is a sprite or a sprite's body. If that has been removed, it is good only for
    /// comparing.
    Sprite sprite{};
    /// Empty unless it is a tile.
    Layer layer{};
    Cell cell{};
    /// For an obstacle, the id that it was given: that of its marker, if it is from a map.
    int obstacle = 0;
    /// It lasts as long as the scene.
    std::string_view group{};
    /// Empty unless it is a rigid body's shape.
    RigidBody body{};
    /// Of the collider or the shape. It lasts as long as the scene.
    std::string_view name{};
};

struct Contact {
    /// The one that is told. Empty for a rigid body that has no sprite.
    Sprite sprite{};
    Collidee other{};
    /// Of the surface that it is pressed against, pointing at it: (0, -1) on a floor. Zero if they pass
    /// through each other.
    Vec2 normal{};
    /// Empty unless it is a rigid body that is told.
    RigidBody body{};
    /// Of its own collider or shape.
    std::string_view name{};
    /// Where they touch, in the world.
    Vec2 point{};
    /// How fast they were closing, in pixels a second. Zero if they pass through each other.
    float speed = 0.0F;
    /// With a rigid body: the push along the normal in this step, in kilograms and pixels a second.
    float impulse = 0.0F;
};

/// A contact of two rigid bodies, as one who is neither of them sees it.
struct RigidContact {
    /// The older body is the first. After a removal, a handle is good only for comparing.
    RigidBody first{};
    RigidBody second{};
    /// As in a `Contact`, but that the normal points from the first to the second. They are zero at the end.
    Vec2 point{};
    Vec2 normal{};
    float speed = 0.0F;
    float impulse = 0.0F;
    /// The shape of each and its sprite; of the level's body, the tile or the obstacle.
    Collidee first_part{};
    Collidee second_part{};
};

struct QueryFilter {
    /// Empty means all.
    std::vector<std::string> groups{};
    /// Neither its colliders nor its rigid body are found.
    Sprite ignored{};
    /// Whether it finds triggers too.
    bool triggers = false;
    RigidBody ignored_body{};
};

struct RayHit {
    Collidee other{};
    Vec2 point{};
    Vec2 normal{};
    /// Of the way from the start to the end.
    float fraction = 0.0F;
};

}  // namespace tethys
