// What passes through what, anywhere along the ways of a step.

#include "physics/collision_world.hpp"

namespace tethys::detail {

namespace {

/// Goes along a body's legs at an even pace, from 0 to 1.
class Journey {
public:
    explicit Journey(const std::vector<Point>& legs) : legs_(legs) {
        for (const Point leg : legs) {
            length_ += leg.length();
        }
        begin_leg();
    }

    /// When the leg that it is on ends.
    double next_turn() const { return end_; }

    /// Gives how far it has come since the last call. `time` must not be after the next turn.
    Point go_until(double time) {
        const Point gone = end_ > start_ ? legs_[leg_] * ((time - now_) / (end_ - start_)) : Point{};
        now_ = time;
        if (time >= end_ && leg_ + 1 < legs_.size()) {
            ++leg_;
            begin_leg();
        }
        return gone;
    }

private:
    void begin_leg() {
        start_ = now_;
        end_ = leg_ + 1 == legs_.size() ? 1.0 : std::min(1.0, start_ + legs_[leg_].length() / length_);
    }

    const std::vector<Point>& legs_;
    double length_ = 0.0;
    std::size_t leg_ = 0;
    double start_ = 0.0;
    double end_ = 0.0;
    double now_ = 0.0;
};

/// Where two shapes first meet as each goes its legs from where it is given, if they do.
std::optional<Point> meeting_place(PlacedShape one, const std::vector<Point>& legs, PlacedShape other,
                                   const std::vector<Point>& other_legs) {
    Journey first(legs);
    Journey second(other_legs);
    for (std::size_t left = legs.size() + other_legs.size() - 1; left > 0; --left) {
        const double time = std::min(first.next_turn(), second.next_turn());
        const Point way = first.go_until(time);
        const Point its_way = second.go_until(time);
        // Seen from the other, so that two fast ones cannot slip past each other.
        if (const std::optional<Impact> impact = sweep(one, way - its_way, other, one.bounds.slop())) {
            return contact_point(one.moved(impact->travel), other, impact->normal) +
                   its_way * impact->fraction;
        }
        one = one.moved(way);
        other = other.moved(its_way);
    }
    return std::nullopt;
}

/// Whether it is for this body to report that it passes through the other.
bool reports(const Body& body, const Obstacle& other, bool level_is_rigid) {
    const auto is_fixed = [](const Body& one) {
        return one.is_rigid() && static_cast<const RigidPiece&>(one).motion == BodyKind::fixed;
    };
    const bool trigger = body.kind == ColliderKind::trigger;
    if (other.party.is_level()) {
        const bool senses = !trigger || (level_is_rigid && body.is_rigid() && !is_fixed(body));
        return senses && trigger != (other.kind == ColliderKind::trigger) &&
               body.filter.hits(other.party.group);
    }
    const Body& second = *other.body;
    const bool one_thing = second.serial == body.serial || (body.owner != Id{} && second.owner == body.owner);
    return !one_thing && body.filter.meets(second.filter) && !(is_fixed(body) && is_fixed(second)) &&
           (trigger || (body.kind == ColliderKind::ghost && !second.is_platform()));
}

}  // namespace

void CollisionWorld::list_legs(const Body& body, std::vector<Point>& legs) const {
    legs.assign(body.last_leg == Body::none ? 1 : 0, body.way);
    for (std::uint32_t leg = body.last_leg; leg != Body::none; leg = legs_[leg].earlier) {
        legs.push_back(legs_[leg].way);
    }
    std::ranges::reverse(legs);
}

void CollisionWorld::carry(Body& body, const Body* leader, const PlacedShape& shape) {
    body.set_shape(shape.moved(body.box.center() - body.way - shape.bounds.center()));
    body.way = {};
    body.last_leg = Body::none;
    move(body, {});
    if (leader != nullptr && leader->last_leg != Body::none) {
        list_legs(*leader, other_legs_);
        std::ranges::for_each(other_legs_, [&](Point leg) { move(body, leg); });
    }
    move(body, shape.bounds.low - body.box.low);
    body.box = shape.bounds;
}

void CollisionWorld::find_overlaps(const Body& body, bool level_is_rigid) {
    const PlacedShape shape = body.shape();
    list_legs(body, own_legs_);
    const auto look_at = [&](const Obstacle& other) {
        std::optional<Point> place;
        if (overlaps(shape, other.shape, shape.bounds.slop())) {
            place = contact_point(shape, other.shape, separation(shape, other.shape).normal);
        } else {
            other.body ? list_legs(*other.body, other_legs_) : other_legs_.assign(1, {});
            place = meeting_place(shape.moved(-body.way), own_legs_,
                                  other.shape.moved(other.body ? -other.body->way : Point{}), other_legs_);
        }
        if (place) {
            note({.subject = Party::of(body),
                  .other = other.party,
                  .point = place->to_vec2(),
                  .senses_level = body.kind == ColliderKind::trigger && other.party.is_level()});
        }
    };
    Bounds start = body.box.moved(-body.way);
    for (const Point leg : own_legs_) {
        along(start, leg, &body, ~0U, [&](double) {
            for (const Obstacle& other : nearby_) {
                if (reports(body, other, level_is_rigid)) {
                    look_at(other);
                }
            }
            return true;
        });
        start = start.moved(leg);
    }
}

void CollisionWorld::finish_step(bool level_is_rigid) {
    for (const Body* const body : passing_) {
        if (tiles_have_triggers_ || body->is_rigid() || index_.is_crowded(body->placement)) {
            find_overlaps(*body, level_is_rigid);
        }
    }
    // Of two contacts of one pair, the harder stays. The order is total, so every library's sort gives the
    // same.
    const auto rank = [](const Touching& one) {
        return std::tuple(one.key(), -one.impulse, one.normal.y, one.normal.x, one.other.group, -one.speed,
                          one.point.x, one.point.y);
    };
    std::ranges::sort(contacts_, [&](const Touching& one, const Touching& other) {
        return one.subject.serial != other.subject.serial ? one.subject.serial < other.subject.serial
                                                          : rank(one) < rank(other);
    });
    contacts_.erase(std::ranges::unique(contacts_, {}, &Touching::key).begin(), contacts_.end());
}

}  // namespace tethys::detail
