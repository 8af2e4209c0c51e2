// Outlines, for drawings, colliders, obstacles, rigid bodies and queries.

#pragma once

#include <variant>
#include <vector>

#include <tethys/core/geometry.hpp>

namespace tethys {
namespace figure {

struct Rectangle {
    Rect area{};
    float corner_radius = 0.0F;

    bool operator==(const Rectangle&) const = default;
};

struct Circle {
    float radius = 0.0F;
    Vec2 center{};

    bool operator==(const Circle&) const = default;
};

/// In collisions it is a polygon of 24 corners.
struct Ellipse {
    Rect area{};

    bool operator==(const Ellipse&) const = default;
};

/// It may be concave.
struct Polygon {
    std::vector<Vec2> points{};

    bool operator==(const Polygon&) const = default;
};

/// It has no inside, and so no fill and no mass.
struct Polyline {
    std::vector<Vec2> points{};

    bool operator==(const Polyline&) const = default;
};

/// All that is within `radius` of the line between two points.
struct Capsule {
    Vec2 from{};
    Vec2 to{};
    float radius = 0.0F;

    bool operator==(const Capsule&) const = default;
};

}  // namespace figure

using Figure = std::variant<figure::Rectangle, figure::Circle, figure::Ellipse, figure::Polygon,
                            figure::Polyline, figure::Capsule>;

}  // namespace tethys
