// How solids and ghosts move.

#include <array>
#include <utility>

#include "physics/collision_world.hpp"

namespace tethys::detail {
namespace {

/// Without its part that goes into a surface, or with some of that turned back.
Point deflected(Point way, Point normal, double bounce) {
    return way - normal * ((1.0 + bounce) * std::min(way.dot(normal), 0.0));
}

/// The same, for a walker: running at a steep slope does not lift it.
Point deflected_on_foot(Point way, Point normal, double bounce) {
    const Point along = deflected(way, normal, bounce);
    return along.y < std::min(way.y, 0.0) ? deflected({0.0, way.y}, normal, 0.0) : along;
}

}  // namespace

void CollisionWorld::move_stoppable(Body& body, Point way) {
    const bool stood = std::exchange(body.sides, {}).floor;
    body.floor = 0;
    eject(body);
    const double height = body.box.low.y;
    slide(body, way);

    // The ground may have fallen away, on a way down or over the crest of a way up.
    const bool may_hover = !body.sides.floor || body.box.low.y < height;
    if (body.walks && stood && may_hover && way.y >= 0.0 && body.velocity.y >= 0.0F &&
        find_hits(body, {0.0, 2.0 * steepest_floor * std::abs(way.x)}) &&
        is_floor(hits_.front().impact.normal)) {
        move(body, hits_.front().impact.travel);
        note_hits(body);
        body.velocity.y = 0.0F;
    }
    body.dropping = body.dropping && !body.sides.floor && way.y >= 0.0 &&
                    body.box.low.y <= height + 2.0 * body.box.slop().y;
}

void CollisionWorld::slide(Body& body, Point way) {
    const auto bounce = static_cast<double>(body.bounce);
    Point velocity = Point::of(body.velocity);
    Point last_normal;
    for (int turn = 0; turn < 8 && way != Point{}; ++turn) {
        if (!find_hits(body, way)) {
            move(body, way);
            break;
        }
        const auto [order, fraction, travel, normal] = hits_.front().impact;
        move(body, travel);
        note_hits(body);
        way = way * (1.0 - fraction);

        if (body.walks && is_floor(normal)) {
            way.y = -way.x * normal.x / normal.y;
            velocity.y = std::min(velocity.y, 0.0);
        } else if (body.walks && body.sides.floor) {
            velocity.x *= velocity.x * normal.x < 0.0 ? -bounce : 1.0;
            break;
        } else {
            const auto deflect = body.walks ? deflected_on_foot : deflected;
            way = deflect(way, normal, bounce);
            velocity = deflect(velocity, normal, bounce);
            // In a corner, each wall would send it into the other.
            if (bounce == 0.0 && way.dot(last_normal) < -1e-9) {
                velocity = {};
                break;
            }
        }
        last_normal = normal;
    }
    body.velocity = velocity.to_vec2();
}

/// What was put inside something solid leaves by the shortest of the four straight ways. If there is none, it
/// moves through what it is in.
void CollisionWorld::eject(Body& body) {
    // How far a box must go to leave all that it is in now.
    const auto depth_of = [&](const Bounds& box, Point direction) {
        gather(box, &body);
        double depth = 0.0;
        for (const Obstacle& other : nearby_) {
            if (other.kind != ColliderKind::one_way && can_stop(other, body) &&
                overlaps(box, other.shape, box.slop())) {
                depth = std::max(depth, way_out(box, other.shape, direction));
            }
        }
        return depth;
    };
    if (depth_of(body.box, {0.0, -1.0}) == 0.0) {
        return;
    }
    std::optional<Point> best;
    for (const Point direction : std::array<Point, 4>{{{0.0, -1.0}, {-1.0, 0.0}, {1.0, 0.0}, {0.0, 1.0}}}) {
        double distance = 0.0;
        for (int hop = 0; hop < 32 && (!best || distance < best->extent()); ++hop) {
            const double depth = depth_of(body.box.moved(direction * distance), direction);
            if (depth == 0.0) {
                best = direction * distance;
            }
            distance += depth;
        }
    }
    move(body, best.value_or(Point{}));
}

}  // namespace tethys::detail
