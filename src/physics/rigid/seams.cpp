#include "physics/rigid/seams.hpp"

#include <tethys/core/grid.hpp>

namespace tethys::detail {

namespace {

/// Shapes that are closer than this touch, in metres.
constexpr float hairline = 0.05F * per_pixel;
/// Lines that differ by less than this are parallel.
constexpr float slight_slope = 0.002F;

/// Of a polygon or an edge, in the world. A circle has none.
Few<b2Vec2> corners_of(const b2Fixture& fixture) {
    const b2Transform& pose = fixture.GetBody()->GetTransform();
    Few<b2Vec2> corners;
    if (fixture.GetType() == b2Shape::e_polygon) {
        const auto& polygon = static_cast<const b2PolygonShape&>(*fixture.GetShape());
        std::for_each_n(polygon.m_vertices, polygon.m_count,
                        [&](b2Vec2 corner) { corners.push_back(b2Mul(pose, corner)); });
    } else if (fixture.GetType() == b2Shape::e_edge) {
        const auto& edge = static_cast<const b2EdgeShape&>(*fixture.GetShape());
        corners.push_back(b2Mul(pose, edge.m_vertex1));
        corners.push_back(b2Mul(pose, edge.m_vertex2));
    }
    return corners;
}

/// The point of a convex shape that is nearest to `point`.
b2Vec2 nearest_in(const Few<b2Vec2>& corners, b2Vec2 point) {
    b2Vec2 nearest = corners[0];
    bool inside = corners.size() > 2;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const b2Vec2 from = corners[index];
        const b2Vec2 edge = corners[(index + 1) % corners.size()] - from;
        const float along = b2Dot(point - from, edge) / std::max(edge.LengthSquared(), b2_epsilon);
        const b2Vec2 place = from + std::clamp(along, 0.0F, 1.0F) * edge;
        nearest = b2DistanceSquared(place, point) < b2DistanceSquared(nearest, point) ? place : nearest;
        inside = inside && b2Cross(edge, point - from) >= 0.0F;
    }
    return inside ? point : nearest;
}

bool has_face(const Few<b2Vec2>& corners, b2Vec2 normal) {
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const b2Vec2 edge = corners[(index + 1) % corners.size()] - corners[index];
        if (b2Cross(normal, edge) > 0.0F && std::abs(b2Dot(normal, edge)) < slight_slope * edge.Length()) {
            return true;
        }
    }
    return false;
}

struct SeamSearch final : b2QueryCallback {
    SeamSearch(const b2Fixture& its_shape, const std::function<bool(b2Fixture&)>& its_covers)
        : shape(its_shape), covers(its_covers) {}

    bool ReportFixture(b2Fixture* neighbor) override {
        const bool fixed = neighbor != &shape && neighbor->GetBody()->GetType() == b2_staticBody;
        const Few<b2Vec2> corners = fixed ? corners_of(*neighbor) : Few<b2Vec2>();
        if (corners.size() == 0 || b2Distance(nearest_in(corners, probe), probe) > hairline) {
            return true;
        }
        const auto juts_out = [&](b2Vec2 corner) {
            return b2Dot(corner - probe, normal) >
                   std::max(slight_slope * b2Distance(corner, probe), 0.2F * hairline);
        };
        found = (on_a_face || std::ranges::any_of(corners, juts_out)) && covers(*neighbor);
        return !found;
    }

    const b2Fixture& shape;
    const std::function<bool(b2Fixture&)>& covers;
    b2Vec2 probe{0.0F, 0.0F};
    b2Vec2 normal{0.0F, 0.0F};
    bool on_a_face = false;
    bool found = false;
};

}  // namespace

bool is_seam(b2Fixture& shape, b2Vec2 point, b2Vec2 normal, const std::function<bool(b2Fixture&)>& covers) {
    const Few<b2Vec2> corners = corners_of(shape);
    if (corners.size() == 0) {
        return false;
    }
    const b2Vec2 furthest =
        std::ranges::max(corners, {}, [&](b2Vec2 corner) { return b2Dot(corner - point, normal); });
    const b2Vec2 on_the_tangent = point + b2Dot(furthest - point, normal) * normal;
    const b2Vec2 surface = nearest_in(corners, on_the_tangent);

    // A face is hidden if a neighbour lies just outside it, and a corner if one goes on from it that way.
    SeamSearch search(shape, covers);
    search.normal = normal;
    search.on_a_face = b2Distance(surface, on_the_tangent) < hairline && has_face(corners, normal);
    const bool at_a_corner = !search.on_a_face && b2Distance(furthest, surface) < per_pixel;
    search.probe = (at_a_corner ? furthest : surface) + (search.on_a_face ? 5.0F * hairline : 0.0F) * normal;
    shape.GetBody()->GetWorld()->QueryAABB(&search, {search.probe, search.probe});
    return search.found;
}

}  // namespace tethys::detail
