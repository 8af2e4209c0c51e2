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
    const bool rides = has_jostlers_ && ride(body);
    const bool stood = std::exchange(body.sides, {}).floor;
    const std::uint64_t floor = std::exchange(body.floor, 0);
    if (has_jostlers_) {
        give_way(body, rides ? floor : 0);
    }
    if (has_tiles_ || !index_.is_surely_alone(body)) {
        eject(body);
    }
    const double height = body.box.low.y;
    slide(body, way, stood);

    // The ground may have fallen away, on a way down or over the crest of a way up.
    const double risen = height - body.box.low.y;
    const double reach = std::max({2.0 * steepest_floor * std::abs(way.x), risen, rides ? 2.0 : 0.0,
                                   body.dropping ? 0.0 : static_cast<double>(body.step_height)});
    if (body.walks && stood && (!body.sides.floor || risen > 0.0) && way.y >= 0.0 &&
        body.velocity.y >= 0.0F && find_hits(body, {0.0, reach + 0.01}) &&
        is_footing(body, body.shape().moved(hits_.front().impact.travel), hits_.front())) {
        move(body, hits_.front().impact.travel);
        note_hits(body);
        body.velocity.y = 0.0F;
    }
    body.dropping = body.dropping && !body.sides.floor && way.y >= 0.0 &&
                    body.box.low.y <= height + 2.0 * body.box.slop().y;
}

namespace {

/// A rigid body that gives way takes only the speed with which a body would run into it.
double retreat_of(const Obstacle& other, Point normal) {
    return is_dynamic(other) ? std::min(Point::of(other.body->velocity).dot(normal), 0.0) : 0.0;
}

/// All along the ground.
double stopped_by_wall(double speed, double walls_speed, double normal, double bounce) {
    const double closing = speed - walls_speed;
    return closing * normal < 0.0 ? walls_speed - closing * bounce : speed;
}

}  // namespace

void CollisionWorld::slide(Body& body, Point way, bool stood) {
    const auto bounce = static_cast<double>(body.bounce);
    bool may_step = body.walks && body.step_height > 0.0F && way.y >= 0.0;
    Point velocity = Point::of(body.velocity);
    Point last_normal;
    for (int turn = 0; turn < 8 && way != Point{}; ++turn) {
        if (!find_hits(body, way)) {
            move(body, way);
            break;
        }
        const auto [order, fraction, travel, normal] = hits_.front().impact;
        const Obstacle& other = hits_.front().obstacle;
        move(body, travel);
        way = way * (1.0 - fraction);
        const bool footing = is_footing(body, body.shape(), hits_.front());
        const Point yield = normal * retreat_of(other, normal);

        if (may_step && !footing && (stood || body.sides.floor) && other.kind == ColliderKind::platform) {
            const double gone = step_up(body, way.x);
            if (gone > 0.0) {
                way = {way.x * (1.0 - gone), 0.0};
                velocity.y = std::min(velocity.y, 0.0);
                continue;
            }
            may_step = false;
        }
        note_hits(body);
        if (body.walks && footing) {
            way.y = -way.x * normal.x / normal.y;
            velocity.y = std::min(velocity.y, 0.0);
        } else if (body.walks && body.sides.floor) {
            velocity.x = stopped_by_wall(velocity.x, yield.x, normal.x, bounce);
            break;
        } else {
            const auto deflect = body.walks ? deflected_on_foot : deflected;
            way = deflect(way, normal, bounce);
            velocity = deflect(velocity - yield, normal, bounce) + yield;
            // In a corner, each wall would send it into the other.
            if (bounce == 0.0 && way.dot(last_normal) < -1e-9) {
                velocity = yield;
                break;
            }
        }
        last_normal = normal;
    }
    body.velocity = velocity.to_vec2();
}

double CollisionWorld::step_up(Body& body, double forward) {
    // If it cannot, the wall is still what it has hit.
    hits_.swap(wall_hits_);
    PlacedShape shape = body.shape();
    const auto go = [&](Point way) {
        const Point gone = find_hits(body, shape, way) ? hits_.front().impact.travel : way;
        shape = shape.moved(gone);
        return gone;
    };
    const auto height = static_cast<double>(body.step_height);
    const Point up = go({0.0, -height});
    const Point across = go({forward, 0.0});
    const Point down = go({0.0, 0.01 - up.y});
    // A round walker touches the ledge above its feet.
    const auto is_low = [&](Point normal) {
        return shape.radius * (1.0 + normal.y) - (up + down).y <= height + 0.01;
    };
    if (across.x * forward <= 0.0 || std::abs(across.x) <= 2.0 * shape.bounds.slop().x || hits_.empty() ||
        !is_footing(body, shape, hits_.front()) || !is_low(hits_.front().impact.normal)) {
        hits_.swap(wall_hits_);
        return 0.0;
    }
    move(body, up + down);
    move(body, across);
    note_hits(body);
    return across.x / forward;
}

Point CollisionWorld::glide(const Body& body, const PlacedShape& shape, Point way, std::uint64_t ignored) {
    Point gone;
    for (int turn = 0; turn < 4 && way != Point{}; ++turn) {
        if (!find_hits(body, shape.moved(gone), way, ignored)) {
            return gone + way;
        }
        const Impact& impact = hits_.front().impact;
        gone = gone + impact.travel;
        way = way * (1.0 - impact.fraction);
        way = is_floor(impact.normal) ? Point{way.x, -way.x * impact.normal.x / impact.normal.y}
                                      : deflected_on_foot(way, impact.normal, 0.0);
    }
    return gone;
}

/// What was put inside something solid leaves by the shortest of the four straight ways. If there is none, it
/// moves through what it is in.
void CollisionWorld::eject(Body& body) {
    // How far it must go from there to leave all that it is in.
    const auto depth_of = [&](Point shift, Point direction) {
        const PlacedShape shape = body.shape().moved(shift);
        gather(shape.bounds, &body);
        double depth = 0.0;
        for (const Obstacle& other : nearby_) {
            if (other.kind != ColliderKind::one_way && can_stop(other, body) && !is_dynamic(other) &&
                overlaps(shape, other.shape, shape.bounds.slop())) {
                depth = std::max(depth, way_out(shape, other.shape, direction));
            }
        }
        return depth;
    };
    if (depth_of({}, {0.0, -1.0}) == 0.0) {
        return;
    }
    // It does not leave through the floor that it stands on.
    move(body, shortest_way_out(depth_of, !find_hits(body, {0.0, 0.01})));
}

Point shortest_way_out(const std::function<double(Point, Point)>& depth_of, bool may_sink) {
    constexpr std::array<Point, 4> directions{{{0.0, -1.0}, {-1.0, 0.0}, {1.0, 0.0}, {0.0, 1.0}}};
    std::optional<Point> best;
    for (const Point direction : std::span(directions).first(may_sink ? 4 : 3)) {
        double distance = 0.0;
        for (int hop = 0; hop < 32 && (!best || distance < best->extent()); ++hop) {
            const double depth = depth_of(direction * distance, direction);
            if (depth == 0.0) {
                best = direction * distance;
            }
            distance += depth;
        }
    }
    return best.value_or(Point{});
}

}  // namespace tethys::detail
