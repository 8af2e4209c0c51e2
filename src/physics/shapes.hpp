// The geometry of collisions. It is in double precision, so that what stops at a wall stops exactly there.

#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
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

/// A convex polygon or a line: its bounds, cut by the edges that are neither level nor upright.
struct Convex {
    Bounds bounds;
    std::vector<HalfPlane> slopes;
    std::vector<Vec2> points;
};

/// Of a polygon, or else of each segment of a polyline. A polygon that crosses itself gives only its edges.
std::vector<Convex> convex_pieces(std::span<const Vec2> points, bool closed);

/// Something in its place.
struct PlacedShape {
    Bounds bounds;
    /// Null for a box.
    const Convex* convex = nullptr;

    static PlacedShape of(const Convex& piece, Point place) { return {piece.bounds.moved(place), &piece}; }

    std::vector<Vec2> points() const;
};

struct Impact {
    /// The fraction of the way at which the box would be deeper than the slop. Of several impacts, the least
    /// comes first: where two tiles join, that is always the face, and never the seam.
    double order;
    /// The fraction at which it touches, and the move that makes it touch exactly.
    double fraction;
    Point travel;
    Point normal;
};

/// Nothing if the box misses the shape, or starts inside it.
std::optional<Impact> sweep(const Bounds& box, Point way, const PlacedShape& shape, Point slop);

/// True if the box is in it by more than `slop`.
bool overlaps(const Bounds& box, const PlacedShape& shape, Point slop);

/// How far a box that is in the shape must go in `direction`, which is a unit vector, to be out.
double way_out(const Bounds& box, const PlacedShape& shape, Point direction);

/// Up to 50 degrees.
inline constexpr double steepest_floor = 1.2;
inline bool is_floor(Point normal) { return std::abs(normal.x) <= -normal.y * steepest_floor; }

}  // namespace tethys::detail
