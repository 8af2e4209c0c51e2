#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tethys/scene/layer.hpp>

namespace tethys {

/// What has been met: a sprite, a layer's cell, or else an obstacle.
struct Collidee {
    /// Empty unless it is a sprite. If that has been removed, it is good only for comparing.
    Sprite sprite{};
    /// Empty unless it is a tile.
    Layer layer{};
    Cell cell{};
    /// For an obstacle, the id that it was given: that of its marker, if it is from a map.
    int obstacle = 0;
    /// It lasts as long as the scene.
    std::string_view group{};
};

struct Contact {
    /// The one that is told.
    Sprite sprite{};
    Collidee other{};
    /// Of the surface that it is pressed against, pointing at it: (0, -1) on a floor. Zero if they pass
    /// through each other.
    Vec2 normal{};
};

struct QueryFilter {
    /// Empty means all.
    std::vector<std::string> groups{};
    Sprite ignored{};
    /// Whether it finds triggers too.
    bool triggers = false;
};

struct RayHit {
    Collidee other{};
    Vec2 point{};
    Vec2 normal{};
    /// Of the way from the ray's start to its end.
    float fraction = 0.0F;
};

}  // namespace tethys
