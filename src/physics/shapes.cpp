#include "physics/shapes.hpp"

#include <limits>

namespace tethys::detail {
namespace {

/// Gives each face's normal, and how far the box is outside that face. It stops when `visit` returns false.
template <class Visit>
bool all_faces(const Bounds& box, const PlacedShape& shape, const Visit& visit) {
    const Bounds& outer = shape.bounds;
    if (!visit(Point{0.0, -1.0}, outer.low.y - box.high.y) ||
        !visit(Point{0.0, 1.0}, box.low.y - outer.high.y) ||
        !visit(Point{-1.0, 0.0}, outer.low.x - box.high.x) ||
        !visit(Point{1.0, 0.0}, box.low.x - outer.high.x)) {
        return false;
    }
    return !shape.convex || std::ranges::all_of(shape.convex->slopes, [&](const HalfPlane& slope) {
        const Point nearest{slope.normal.x > 0.0 ? box.low.x : box.high.x,
                            slope.normal.y > 0.0 ? box.low.y : box.high.y};
        return visit(slope.normal,
                     slope.normal.dot(nearest - (outer.low - shape.convex->bounds.low)) - slope.distance);
    });
}

double slop_along(Point normal, Point slop) {
    return std::abs(normal.x) * slop.x + std::abs(normal.y) * slop.y;
}

}  // namespace

std::vector<Vec2> PlacedShape::points() const {
    if (!convex) {
        const Rect box = bounds.to_rect();
        return {box.position(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}};
    }
    std::vector<Vec2> placed = convex->points;
    for (Vec2& point : placed) {
        point += (bounds.low - convex->bounds.low).to_vec2();
    }
    return placed;
}

std::optional<Impact> sweep(const Bounds& box, Point way, const PlacedShape& shape, Point slop) {
    Impact impact{-1.0, 0.0, {}, {}};
    double gap_at_entry = 0.0;
    double exit = 1.0;
    const bool may_meet = all_faces(box, shape, [&](Point normal, double gap) {
        const double clearance = gap + slop_along(normal, slop);
        const double approach = -normal.dot(way);
        if (approach > 0.0 && clearance >= 0.0 && clearance / approach > impact.order) {
            impact.order = clearance / approach;
            impact.normal = normal;
            gap_at_entry = gap;
        } else if (approach < 0.0) {
            exit = std::min(exit, clearance / approach);
        }
        return approach > 0.0 || clearance < 0.0 || (approach == 0.0 && clearance == 0.0);
    });
    if (!may_meet || impact.order < 0.0 || impact.order > exit) {
        return std::nullopt;
    }
    impact.fraction = std::max(gap_at_entry, 0.0) / -impact.normal.dot(way);
    impact.travel = way * impact.fraction - impact.normal * std::min(gap_at_entry, 0.0);
    return impact;
}

bool overlaps(const Bounds& box, const PlacedShape& shape, Point slop) {
    return all_faces(box, shape,
                     [&](Point normal, double gap) { return gap + slop_along(normal, slop) < 0.0; });
}

double way_out(const Bounds& box, const PlacedShape& shape, Point direction) {
    double shortest = std::numeric_limits<double>::max();
    all_faces(box, shape, [&](Point normal, double gap) {
        const double retreat = normal.dot(direction);
        shortest = retreat > 0.0 ? std::min(shortest, -gap / retreat) : shortest;
        return true;
    });
    return shortest;
}

}  // namespace tethys::detail
