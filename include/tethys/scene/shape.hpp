#pragma once

#include <cstdint>
#include <vector>

#include <tethys/core/geometry.hpp>

namespace tethys {

enum class ShapeKind : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline };

/// A shape as it appears: already moved, rotated and projected.
struct Shape {
    ShapeKind kind = ShapeKind::point;
    /// Its corners, with curves as 24 of them. The last joins the first, except in a polyline.
    std::vector<Vec2> points{};
};

}  // namespace tethys
