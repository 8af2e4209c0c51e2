#include "physics/body_index.hpp"

namespace tethys::detail {
namespace {

using IndexBox = SpatialIndex::Box;

/// A little larger, so that rounding loses nothing.
inline IndexBox box_around(const Bounds& area, double slops) {
    const Bounds wide = area.grown(area.slop() * slops);
    // In this order, what is not a number becomes one.
    const auto narrow = [](double place) { return static_cast<float>(std::max(-1e9, std::min(1e9, place))); };
    return {narrow(wide.low.x), narrow(wide.low.y), narrow(wide.high.x), narrow(wide.high.y)};
}

IndexBox shifted(const IndexBox& box, Vec2 by) {
    return {box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}
Rect rect_of(const IndexBox& box) { return Rect::from_edges(box.left, box.top, box.right, box.bottom); }
Bounds bounds_of(const IndexBox& box) {
    return {Point::of({box.left, box.top}), Point::of({box.right, box.bottom})};
}

}  // namespace

void BodyIndex::clear() {
    realms_.erase(std::remove_if(realms_.begin() + 1, realms_.end(),
                                 [](const Realm& realm) { return realm.reach == 0.0F; }),
                  realms_.end());
    for (Realm& realm : realms_) {
        realm.index.clear();
        realm.reach = 0.0F;
    }
    packed_.clear();
    built_ = false;
    bodies_.clear();
    rooms_.clear();
    homes_.clear();
}

void BodyIndex::build() {
    built_ = true;
    neighbors_.assign(rooms_.size(), {});
    if (realms_.size() > 1) {
        for (std::uint32_t placement = 0; placement < rooms_.size(); ++placement) {
            insert(placement);
        }
        return;
    }
    left_out_.clear();
    pairs_.clear();
    packed_.build(rooms_, left_out_);
    packed_.find_pairs(pairs_);
    for (const auto& [one, other] : pairs_) {
        neighbors_[one].add(other);
        neighbors_[other].add(one);
    }
    for (const std::uint32_t placement : left_out_) {
        insert(placement);
    }
}

std::uint32_t BodyIndex::realm_of(const Periods& periods) {
    const auto found = std::ranges::find(realms_, periods.repeats() ? periods : Periods(), &Realm::periods) -
                       realms_.begin();
    if (found == std::ssize(realms_)) {
        realms_.push_back({periods});
    }
    return static_cast<std::uint32_t>(found);
}

Vec2 BodyIndex::shift_of(std::uint32_t placement) const {
    return homes_[placement] == 0
               ? Vec2{}
               : -realms_[homes_[placement]].periods.nearest_shift(rect_of(rooms_[placement]).center());
}

/// With each one's placement, and the shift of the copy that is near.
template <class Visit>
void BodyIndex::for_each_near(const IndexBox& box, const Visit& visit) const {
    const auto unshifted = [&](std::uint32_t item) { visit(item, Vec2{}); };
    packed_.query(box, unshifted);
    realms_.front().index.query(box, unshifted);
    for (const Realm& realm : std::span(realms_).subspan(1)) {
        const IndexBox wide{box.left - realm.reach, box.top - realm.reach, box.right + realm.reach,
                            box.bottom + realm.reach};
        realm.periods.for_each_shift({}, rect_of(wide), [&](Vec2 shift) {
            realm.index.query(shifted(box, -shift),
                              [&](std::uint32_t item) { visit(item, shift_of(item) + shift); });
        });
    }
}

void BodyIndex::insert(std::uint32_t placement) {
    for_each_near(rooms_[placement], [&](std::uint32_t item, Vec2 shift) {
        for (const auto& [own, other] : {std::pair(placement, item), std::pair(item, placement)}) {
            neighbors_[own].add(other);
            neighbors_[own].count += shift == Vec2{} ? 0 : 4;
        }
    });
    Realm& home = realms_[homes_[placement]];
    const IndexBox indexed = shifted(rooms_[placement], shift_of(placement));
    home.reach = std::max({home.reach, -indexed.left, -indexed.top, indexed.right, indexed.bottom});
    home.index.insert(indexed, placement);
}

void BodyIndex::add(Body& body, const Bounds& area, std::uint32_t realm) {
    body.placement = static_cast<std::uint32_t>(bodies_.size());
    bodies_.push_back(&body);
    rooms_.push_back(box_around(area, 8.0));
    homes_.push_back(realm);
    if (built_) {
        neighbors_.emplace_back();
        insert(body.placement);
    }
}

void BodyIndex::remove(Body& body) {
    if (body.placement < bodies_.size() && bodies_[body.placement] == &body) {
        bodies_[body.placement] = nullptr;
    }
    body.placement = Body::unplaced;
}

void BodyIndex::follow(Body& body) {
    const std::uint32_t old = body.placement;
    if (const Bounds room = bounds_of(rooms_[old]); !room.holds(body.box)) {
        remove(body);
        add(body, room.united(body.box), homes_[old]);
    }
}

void BodyIndex::gather(const Bounds& area, std::vector<Obstacle>& found, const Body* asking) const {
    const std::ptrdiff_t first = std::ssize(found);
    const auto take = [&](std::uint32_t item, Vec2 shift) {
        if (Body* const body = bodies_[item]) {
            found.push_back({{body->box.moved(Point::of(shift)), body->convex},
                             body->kind,
                             Party::of(*body),
                             body,
                             shift});
        }
    };
    const Neighbors* const known =
        asking && bounds_of(rooms_[asking->placement]).holds(area) ? &neighbors_[asking->placement] : nullptr;
    if (known && known->count <= known->list.size()) {
        std::for_each_n(known->list.begin(), known->count, [&](std::uint32_t item) { take(item, {}); });
    } else {
        for_each_near(box_around(area, 2.0), take);
    }
    if (std::ssize(found) > first + 1) {
        std::ranges::sort(found.begin() + first, found.end(), {}, [](const Obstacle& one) {
            return std::tuple(one.party.serial, one.body->placement, one.shift.x, one.shift.y);
        });
    }
}

}  // namespace tethys::detail
