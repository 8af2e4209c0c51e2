#include "physics/shapes.hpp"

#include <limits>

#include "core/outline.hpp"

namespace tethys::detail {
namespace {

constexpr double endless = std::numeric_limits<double>::max();

/// The least `normal.dot(p - origin)` of the points p of a shape's core.
[[gnu::noinline]] double least_along(const PlacedShape& shape, Point normal, Point origin) {
    if (shape.is_upright()) {
        const Bounds core = shape.core();
        return normal.dot(
            Point{normal.x > 0.0 ? core.low.x : core.high.x, normal.y > 0.0 ? core.low.y : core.high.y} -
            origin);
    }
    double least = endless;
    for (std::size_t index = 0; index < shape.corner_count(); ++index) {
        least = std::min(least, normal.dot(shape.corner(index) - origin));
    }
    return least;
}

/// As `all_faces`, for the slopes of `shape`. Their normals are multiplied by `sign`.
template <class Visit>
bool all_slopes(const PlacedShape& other, const PlacedShape& shape, double sign, const Visit& visit) {
    if (shape.is_upright()) {
        return true;
    }
    const Point origin = shape.core().low - shape.convex->bounds.low;
    return std::ranges::all_of(shape.convex->slopes, [&](const HalfPlane& slope) {
        return visit(slope.normal * sign,
                     least_along(other, slope.normal, origin) - slope.distance - shape.radius - other.radius);
    });
}

/// Gives the normal of each face of either, pointing at `mover`, and the gap between the two along it. It
/// stops when `visit` returns false. Round corners count as sharp ones.
template <class Visit>
[[gnu::flatten]] bool all_faces(const PlacedShape& mover, const PlacedShape& shape, const Visit& visit) {
    const Bounds& box = mover.bounds;
    const Bounds& outer = shape.bounds;
    return visit(Point{0.0, -1.0}, outer.low.y - box.high.y) &&
           visit(Point{0.0, 1.0}, box.low.y - outer.high.y) &&
           visit(Point{-1.0, 0.0}, outer.low.x - box.high.x) &&
           visit(Point{1.0, 0.0}, box.low.x - outer.high.x) && all_slopes(mover, shape, 1.0, visit) &&
           all_slopes(shape, mover, -1.0, visit);  // NOLINT(readability-suspicious-call-argument): in turn
}

double slop_along(Point normal, Point slop) {
    return std::abs(normal.x) * slop.x + std::abs(normal.y) * slop.y;
}

/// A rounding that is lost in the slop counts as none.
bool is_rounded(const PlacedShape& mover, const PlacedShape& shape, Point slop) {
    return mover.radius + shape.radius > 2.0 * slop.extent();
}

/// The shortest way from an edge of one core to a corner of another.
Point nearest_corner(const PlacedShape& corners, const PlacedShape& edges) {
    Point nearest{1e150, 0.0};
    Point from = edges.corner(edges.corner_count() - 1);
    for (std::size_t end = 0; end < edges.corner_count(); ++end) {
        const Point edge = edges.corner(end) - from;
        for (std::size_t index = 0; index < corners.corner_count(); ++index) {
            Point away = corners.corner(index) - from;
            if (const double along = away.dot(edge); along > 0.0) {
                away = away - edge * std::min(along / edge.dot(edge), 1.0);
            }
            nearest = away.dot(away) < nearest.dot(nearest) ? away : nearest;
        }
        from = edges.corner(end);
    }
    return nearest;
}

/// The shortest way from the core of `shape` to that of `mover`. They must be apart.
Point between_cores(const PlacedShape& mover, const PlacedShape& shape) {
    if (mover.is_upright() && shape.is_upright()) {
        const Point beyond = mover.core().low - shape.core().high;
        const Point before = mover.core().high - shape.core().low;
        return {std::max(beyond.x, 0.0) + std::min(before.x, 0.0),
                std::max(beyond.y, 0.0) + std::min(before.y, 0.0)};
    }
    const Point one = nearest_corner(mover, shape);
    const Point other = -nearest_corner(shape, mover);
    return one.dot(one) <= other.dot(other) ? one : other;
}

/// With the face whose gap was `gap` at the start.
Impact impact_on(Point normal, double gap, double order, Point way) {
    const double fraction = std::max(gap, 0.0) / -normal.dot(way);
    return {order, fraction, way * fraction - normal * std::min(gap, 0.0), normal};
}

/// The distance of two convex shapes is convex along a way, so Newton's steps never pass the place at which
/// they meet. The tangent there is the face that is hit.
std::optional<Impact> sweep_rounded(const PlacedShape& mover, Point way, const PlacedShape& shape,
                                    double slop) {
    double order = 0.0;
    for (int turn = 0; turn < 64; ++turn) {
        const auto [distance, normal] = separation(mover.moved(way * order), shape);
        const double approach = -normal.dot(way);
        const double clearance = distance + slop;
        if (!(approach > 0.0) || (turn == 0 && clearance < 0.0)) {
            break;
        }
        const double gap = distance + approach * order;
        order += clearance / approach;
        if (order > 1.0) {
            break;
        }
        if (clearance < 1e-7) {
            return impact_on(normal, gap, order, way);
        }
    }
    return std::nullopt;
}

/// How far the part of a shape that lies furthest in `direction` reaches across that, each way.
std::pair<double, double> breadth_of_face(const PlacedShape& shape, Point direction, Point across) {
    const double furthest = -least_along(shape, -direction, {});
    std::pair breadth(endless, -endless);
    for (std::size_t index = 0; index < shape.corner_count(); ++index) {
        if (const Point corner = shape.corner(index); direction.dot(corner) >= furthest - 1e-3) {
            breadth = {std::min(breadth.first, across.dot(corner)),
                       std::max(breadth.second, across.dot(corner))};
        }
    }
    return breadth;
}

}  // namespace

void Convex::measure() {
    bounds = {Point::of(points[0]), Point::of(points[0])};
    slopes.clear();
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Point from = Point::of(points[index]);
        const Point edge = Point::of(points[(index + 1) % points.size()]) - from;
        bounds = bounds.united({from, from});
        if (edge.x != 0.0 && edge.y != 0.0) {
            const Point normal = Point{edge.y, -edge.x} * (1.0 / edge.length());
            slopes.push_back({normal, normal.dot(from)});
        }
    }
}

Point PlacedShape::corner(std::size_t index) const {
    const Bounds box = core();
    if (convex) {
        return Point::of(convex->points[index]) + (box.low - convex->bounds.low);
    }
    return {index == 1 || index == 2 ? box.high.x : box.low.x, index >= 2 ? box.high.y : box.low.y};
}

std::vector<Vec2> PlacedShape::outline() const {
    std::vector<Vec2> corners(corner_count());
    for (std::size_t index = 0; index < corners.size(); ++index) {
        corners[index] = corner(index).to_vec2();
    }
    return radius > 0.0 ? rounded_outline(corners, static_cast<float>(radius)) : corners;
}

std::optional<Impact> sweep(const PlacedShape& mover, Point way, const PlacedShape& shape, Point slop) {
    if (is_rounded(mover, shape, slop)) {
        return mover.bounds.swept(way).touches(shape.bounds) ? sweep_rounded(mover, way, shape, slop.extent())
                                                             : std::nullopt;
    }
    double order = -1.0;
    double exit = 1.0;
    Separation entry{};
    const bool may_meet = all_faces(mover, shape, [&](Point normal, double gap) {
        const double clearance = gap + slop_along(normal, slop);
        const double approach = -normal.dot(way);
        if (approach > 0.0 && clearance >= 0.0 && clearance / approach > order) {
            order = clearance / approach;
            entry = {gap, normal};
        } else if (approach < 0.0) {
            exit = std::min(exit, clearance / approach);
        }
        return approach > 0.0 || clearance < 0.0 || (approach == 0.0 && clearance == 0.0);
    });
    if (!may_meet || order < 0.0) {
        return std::nullopt;
    }
    if (order > exit) {
        // A point is never deeper in a line than the slop, so for a ray a line is made a little thick
        // instead.
        const Point size = shape.bounds.high - shape.bounds.low;
        const bool is_ray_at_line = slop.x >= 0.0 && mover.bounds.low == mover.bounds.high &&
                                    (shape.corner_count() == 2 || size.x * size.y == 0.0);
        return is_ray_at_line ? sweep(mover, way, shape, {-1e-7, -1e-7}) : std::nullopt;
    }
    return impact_on(entry.normal, entry.distance, order, way);
}

bool overlaps(const PlacedShape& mover, const PlacedShape& shape, Point slop) {
    return all_faces(mover, shape,
                     [&](Point normal, double gap) { return gap + slop_along(normal, slop) < 0.0; }) &&
           (!is_rounded(mover, shape, slop) || separation(mover, shape).distance + slop.extent() < 0.0);
}

Separation separation(const PlacedShape& mover, const PlacedShape& shape) {
    Separation widest{-endless, {0.0, -1.0}};
    all_faces(mover, shape, [&](Point normal, double gap) {
        widest = gap > widest.distance ? Separation{gap, normal} : widest;
        return true;
    });
    const double radii = mover.radius + shape.radius;
    if (!(widest.distance + radii > 1e-6)) {
        return widest;
    }
    const Point apart = between_cores(mover, shape);
    const double length = apart.length();
    // A face's own normal is exact, so that what slides along it loses no speed.
    return length - radii <= widest.distance + 1e-11 ? widest
                                                     : Separation{length - radii, apart * (1.0 / length)};
}

double way_out(const PlacedShape& mover, const PlacedShape& shape, Point direction) {
    double shortest = endless;
    all_faces(mover, shape, [&](Point normal, double gap) {
        const double retreat = normal.dot(direction);
        shortest = retreat > 0.0 ? std::min(shortest, -gap / retreat) : shortest;
        return true;
    });
    // That clears sharp corners. It can come back as far as round ones allow.
    const double radii = mover.radius + shape.radius;
    const Point back = direction * -shortest;
    const std::optional<Impact> impact =
        radii > 0.0 ? sweep_rounded(mover.moved(-back), back, shape, 1e-6) : std::nullopt;
    return impact ? shortest * (1.0 - impact->fraction) : shortest;
}

Point contact_point(const PlacedShape& mover, const PlacedShape& shape, Point normal) {
    const Point across = normal.perpendicular();
    if (mover.is_upright() && shape.is_upright() && normal.x * normal.y == 0.0) {
        const Bounds one = mover.core();
        const Bounds other = shape.core();
        const Bounds shared{{std::max(one.low.x, other.low.x), std::max(one.low.y, other.low.y)},
                            {std::min(one.high.x, other.high.x), std::min(one.high.y, other.high.y)}};
        return across * across.dot(shared.center()) +
               normal * std::max(normal.dot(shape.bounds.low), normal.dot(shape.bounds.high));
    }
    const auto [low, high] = breadth_of_face(mover, -normal, across);
    const auto [other_low, other_high] = breadth_of_face(shape, normal, across);
    return across * ((std::max(low, other_low) + std::min(high, other_high)) / 2.0) +
           normal * (shape.radius - least_along(shape, -normal, {}));
}

}  // namespace tethys::detail
