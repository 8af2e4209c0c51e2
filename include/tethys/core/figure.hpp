// Outlines, for drawings and for rigid bodies.

#pragma once

#include <variant>
#include <vector>

#include <tethys/core/geometry.hpp>

namespace tethys {
namespace figure {

struct Rectangle {
    Rect area{};
    float corner_radius = 0.0F;
};

struct Circle {
    float radius = 0.0F;
    Vec2 center{};
};

struct Ellipse {
    Rect area{};
};

/// It may be concave.
struct Polygon {
    std::vector<Vec2> points{};
};

/// It has no inside, and so no fill and no mass.
struct Polyline {
    std::vector<Vec2> points{};
};

}  // namespace figure

using Figure =
    std::variant<figure::Rectangle, figure::Circle, figure::Ellipse, figure::Polygon, figure::Polyline>;

}  // namespace tethys
