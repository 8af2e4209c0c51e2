// How a body takes another shape without passing through anything.

#include "physics/collision_world.hpp"

namespace tethys::detail {

bool CollisionWorld::change_shape(Body& body, const PlacedShape& wanted) {
    const PlacedShape old = body.shape();
    gather(old.bounds, &body);
    const bool stuck = std::ranges::any_of(nearby_, [&](const Obstacle& other) {
        return other.kind != ColliderKind::one_way && !other.party.is_rigid() && can_stop(other, body) &&
               overlaps(old, other.shape, old.bounds.slop());
    });
    // A platform pushes others out of its new shape. What is stuck has no side to keep to, and is ejected.
    std::optional<PlacedShape> placed = wanted;
    if (body.is_stoppable() && !stuck) {
        placed = make_room(body, wanted.moved(old.bounds.center() - wanted.bounds.center()));
        if (!placed) {
            return false;
        }
        placed = placed->moved(glide(body, *placed, wanted.bounds.low - placed->bounds.low));
    }
    body.jostles = body.is_platform();
    has_jostlers_ = has_jostlers_ || body.jostles;
    body.set_shape(wanted);
    const Point shift = placed->bounds.low - wanted.bounds.low;
    move(body, shift.extent() > 1e-6 ? shift : Point{});
    return true;
}

std::optional<PlacedShape> CollisionWorld::make_room(const Body& body, PlacedShape shape) {
    const PlacedShape old = body.shape();
    const Point slop = old.bounds.slop();
    for (int turn = 0; turn < 12; ++turn) {
        // It leaves each thing on the side on which the old shape is, and the nearest thing first.
        std::optional<std::pair<double, double>> least;
        Point push;
        gather(shape.bounds, &body);
        for (const Obstacle& other : nearby_) {
            if (!can_stop(other, body) || !overlaps(shape, other.shape, slop) ||
                overlaps(old, other.shape, slop)) {
                continue;
            }
            const auto [distance, normal] = separation(old, other.shape);
            const Point direction = is_floor(normal) ? Point{0.0, -1.0} : normal;
            const std::pair rank(std::max(distance, 0.01), way_out(shape, other.shape, direction));
            if ((other.kind != ColliderKind::one_way || is_floor(normal)) && (!least || rank < *least)) {
                least = rank;
                push = direction * rank.second;
            }
        }
        if (!least) {
            return shape;
        }
        shape = shape.moved(push);
    }
    return std::nullopt;
}

}  // namespace tethys::detail
