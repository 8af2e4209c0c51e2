// The geometry of collisions. It is in double precision, so that what stops at a wall stops exactly there.

#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include <tethys/core/geometry.hpp>

namespace tethys::detail {

struct Point {
    double x = 0.0;
    double y = 0.0;

    static Point of(Vec2 point) { return {static_cast<double>(point.x), static_cast<double>(point.y)}; }
    Vec2 to_vec2() const { return {static_cast<float>(x), static_cast<float>(y)}; }

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator-() const { return {-x, -y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    double dot(Point other) const { return x * other.x + y * other.y; }
    double cross(Point other) const { return x * other.y - y * other.x; }
    double length() const { return std::sqrt(dot(*this)); }
    Point perpendicular() const { return {-y, x}; }
    /// Along its longer axis.
    double extent() const { return std::max(std::abs(x), std::abs(y)); }

    bool operator==(const Point&) const = default;
};

struct Bounds {
    Point low;
    Point high;

    static Bounds of(const Rect& rect) {
        return {Point::of(rect.position()), Point::of(rect.position()) + Point::of(rect.size())};
    }
    Rect to_rect() const {
        return {low.to_vec2().x, low.to_vec2().y, (high - low).to_vec2().x, (high - low).to_vec2().y};
    }

    Point center() const { return (low + high) * 0.5; }
    Bounds moved(Point by) const { return {low + by, high + by}; }
    Bounds grown(Point by) const { return {low - by, high + by}; }
    Bounds swept(Point by) const { return united(moved(by)); }

    Bounds united(const Bounds& other) const {
        return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
                {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
    }

    bool holds(const Bounds& other) const {
        return low.x <= other.low.x && low.y <= other.low.y && high.x >= other.high.x &&
               high.y >= other.high.y;
    }

    bool touches(const Bounds& other) const {
        return low.x <= other.high.x && low.y <= other.high.y && high.x >= other.low.x &&
               high.y >= other.low.y;
    }

    bool operator==(const Bounds&) const = default;

    /// How deep it may lie in something and still only touch it. Positions are floats, so it grows with them.
    Point slop() const {
        const auto along = [](double place) { return std::abs(place) * 0x1p-22 + 0x1p-10; };
        return {along(low.x), along(low.y)};
    }
};

/// The points p for which `normal.dot(p)` is at most `distance`.
struct HalfPlane {
    Point normal;
    double distance;
};

/// All that is within `radius` of a core, which is a convex polygon, a line or a point.
struct Convex {
    /// The core is these, cut by its edges that are neither level nor upright.
    Bounds bounds;
    std::vector<HalfPlane> slopes;
    /// The core's corners, clockwise.
    std::vector<Vec2> points;
    float radius = 0.0F;

    /// Works the bounds and the slopes out from the points.
    void measure();
};

/// Something in its place.
struct PlacedShape {
    /// With the radius.
    Bounds bounds;
    /// Null if the core is an upright box, which may have no width or no height.
    const Convex* convex = nullptr;
    double radius = 0.0;

    static PlacedShape of(const Convex& piece, Point place) {
        const auto radius = static_cast<double>(piece.radius);
        return {piece.bounds.moved(place).grown({radius, radius}), &piece, radius};
    }

    PlacedShape moved(Point by) const { return {bounds.moved(by), convex, radius}; }
    Bounds core() const { return bounds.grown({-radius, -radius}); }
    bool is_upright() const { return convex == nullptr || convex->slopes.empty(); }

    /// Of its core, clockwise.
    std::size_t corner_count() const { return convex ? convex->points.size() : 4; }
    Point corner(std::size_t index) const;

    /// For drawing it.
    std::vector<Vec2> outline() const;
};

/// How two shapes lie to each other.
struct Separation {
    /// Negative if they overlap.
    double distance;
    /// The way in which the first gets away soonest.
    Point normal;
};

struct Impact {
    /// The fraction of the way at which the mover would be deeper than the slop. Of several impacts, the
    /// least comes first: where two tiles join, that is always the face, and never the seam.
    double order;
    /// The fraction at which it touches, and the move that makes it touch exactly.
    double fraction;
    Point travel;
    Point normal;
};

/// Nothing if `mover` misses the shape, or starts inside it.
std::optional<Impact> sweep(const PlacedShape& mover, Point way, const PlacedShape& shape, Point slop);

/// True if `mover` is in it by more than `slop`.
bool overlaps(const PlacedShape& mover, const PlacedShape& shape, Point slop);

Separation separation(const PlacedShape& mover, const PlacedShape& shape);

/// How far something that is in the shape must go in `direction`, which is a unit vector, to be out.
double way_out(const PlacedShape& mover, const PlacedShape& shape, Point direction);

/// The middle of where two shapes touch, on the surface of the second. `normal` points at the first.
Point contact_point(const PlacedShape& mover, const PlacedShape& shape, Point normal);

/// Up to 50 degrees.
inline constexpr double steepest_floor = 1.2;
inline bool is_floor(Point normal) { return std::abs(normal.x) <= -normal.y * steepest_floor; }

}  // namespace tethys::detail
