// How platforms move, push and carry.

#include "core/sorting.hpp"
#include "physics/collision_world.hpp"

namespace tethys::detail {

void CollisionWorld::move_platform(Body& platform, Point way) {
    riders_.clear();
    index_.gather(platform.box, riders_);
    std::erase_if(riders_, [&](const Obstacle& near) {
        return near.body->floor != platform.serial || !near.body->sides.floor || !near.body->is_stoppable();
    });

    for (const Point wanted : {Point{0.0, way.y}, Point{way.x, 0.0}}) {
        const Point gone = wanted == Point{} ? wanted : clear_the_way(platform, wanted);
        move(platform, gone);
        // On the way up they have been pushed.
        if (gone == Point{} || gone.y < 0.0) {
            continue;
        }
        // Those in front go first, and make room.
        sort_compactly(riders_, {}, [&](const Obstacle& rider) {
            return std::pair(-rider.shape.bounds.low.dot(gone), rider.party.serial);
        });
        for (const Obstacle& rider : riders_) {
            move(*rider.body, find_hits(*rider.body, gone, &platform) ? hits_.front().impact.travel : gone);
        }
    }
}

Point CollisionWorld::clear_the_way(Body& platform, Point way) {
    in_the_way_.clear();
    index_.gather(platform.box.swept(way), in_the_way_);
    const Obstacle itself{{platform.box}, platform.kind, Party::of(platform), &platform};
    double allowed = 1.0;
    for (const Obstacle& near : in_the_way_) {
        Body& body = *near.body;
        // An earlier one may have pushed it along since it was gathered.
        const Bounds box = body.box.moved(Point::of(near.shift));
        const std::optional<Impact> impact = body.is_stoppable() && can_stop(itself, body)
                                                 ? sweep(box, -way, itself.shape, box.slop())
                                                 : std::nullopt;
        if (!impact || impact->fraction >= allowed ||
            (platform.kind == ColliderKind::one_way && !is_floor(impact->normal))) {
            continue;
        }
        note(body, itself, impact->normal);
        const double needed = allowed - impact->fraction;
        int shoves_left = 64;
        if (const double gone = shove(body, way * needed, platform, shoves_left);
            gone < 1.0 && platform.kind == ColliderKind::platform) {
            allowed = impact->fraction + needed * gone;
            crushes_.push_back({Party::of(body), itself.party, impact->normal.to_vec2()});
        }
    }
    return way * allowed;
}

double CollisionWorld::shove(Body& body, Point way, const Body& pusher, int& shoves_left) {
    corrected_.push_back(&body);
    while (find_hits(body, way, &pusher)) {
        const auto [impact, other] = hits_.front();
        const bool yields = other.kind == ColliderKind::solid && shoves_left-- > 0;
        const double gone =
            yields ? shove(*other.body, way * (1.0 - impact.fraction), body, shoves_left) : 0.0;
        if (gone < 1.0) {
            const double fraction = find_hits(body, way, &pusher) ? hits_.front().impact.fraction : 1.0;
            move(body, way * fraction);
            return fraction;
        }
    }
    move(body, way);
    return 1.0;
}

}  // namespace tethys::detail
