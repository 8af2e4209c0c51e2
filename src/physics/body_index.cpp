#include "physics/body_index.hpp"

#include <utility>

namespace tethys::detail {
namespace {

using IndexBox = SpatialIndex::Box;

IndexBox shifted(const IndexBox& box, Vec2 by) {
    return {box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}
Rect rect_of(const IndexBox& box) { return Rect::from_edges(box.left, box.top, box.right, box.bottom); }
Bounds bounds_of(const IndexBox& box) {
    return {Point::of({box.left, box.top}), Point::of({box.right, box.bottom})};
}

}  // namespace

void BodyIndex::clear() {
    for (Realm& realm : std::span(realms_).first(std::exchange(realm_count_, 1))) {
        realm.members.clear();
        realm.packed.clear();
        realm.index.clear();
        realm.reach = 0.0F;
    }
    built_ = false;
    count_ = 0;
}

void BodyIndex::grow() {
    capacity_ = 2 * capacity_ + 16;
    bodies_.resize(capacity_);
    rooms_.resize(capacity_);
    homes_.resize(capacity_);
    neighbors_.resize(capacity_);
}

void BodyIndex::build() {
    built_ = true;
    std::fill_n(neighbors_.begin(), count_, Neighbors{});
    left_out_.clear();
    for (std::uint32_t placement = 0; realm_count_ > 1 && placement < count_; ++placement) {
        Realm& home = realms_[homes_[placement]];
        (home.periods.repeats() ? left_out_ : home.members).push_back(placement);
    }
    for (std::uint32_t number = 0; number < realm_count_; ++number) {
        Realm& realm = realms_[number];
        pack(realm);
        for (const Realm& other : std::span(realms_).first(number)) {
            other.members.size() < realm.members.size() ? link_across(other, realm)
                                                        : link_across(realm, other);
        }
    }
    for (const std::uint32_t placement : left_out_) {
        insert(placement);
    }
}

void BodyIndex::pack(Realm& realm) {
    if (realm_count_ == 1) {
        realm.packed.build(std::span(rooms_).first(count_), left_out_);
    } else {
        realm_rooms_.resize(realm.members.size());
        std::ranges::transform(realm.members, realm_rooms_.begin(),
                               [&](std::uint32_t one) { return rooms_[one]; });
        const std::size_t first = left_out_.size();
        realm.packed.build(realm_rooms_, left_out_);
        realm.packed.renumber(realm.members);
        for (std::uint32_t& one : std::span(left_out_).subspan(first)) {
            one = realm.members[one];
        }
    }
    if (!realm.filter) {
        for (const auto [one, other] : realm.packed.find_pairs()) {
            link(one, other);
        }
    }
}

void BodyIndex::link(std::uint32_t one, std::uint32_t other) {
    neighbors_[one].add(other);
    neighbors_[other].add(one);
}

void BodyIndex::link_across(const Realm& smaller, const Realm& larger) {
    if (smaller.filter && !larger.may_meet(*smaller.filter)) {
        return;
    }
    for (const PackedGrid::Entry& entry : smaller.packed.entries()) {
        if (const Filter& filter = bodies_[entry.item]->filter; larger.may_meet(filter)) {
            larger.packed.query(entry.box, [&](std::uint32_t other) {
                if (filter.meets(bodies_[other]->filter)) {
                    link(entry.item, other);
                }
            });
        }
    }
}

std::uint32_t BodyIndex::find_realm(const Filter& filter, const Periods* periods) {
    // Each realm is compared with each other, so beyond these, bodies share one whatever their filters are.
    constexpr std::uint32_t most_apart = 64;
    const Periods repeats = periods ? *periods : Periods();
    for (std::optional<Filter> own = filter.meets(filter) ? std::nullopt : std::optional(filter);;
         own.reset()) {
        for (std::uint32_t number = 0; number < realm_count_; ++number) {
            if (realms_[number].filter == own && realms_[number].periods == repeats) {
                return number;
            }
        }
        if (!own || realm_count_ < most_apart) {
            realms_.resize(std::max<std::size_t>(realms_.size(), realm_count_ + 1));
            realms_[realm_count_].filter = own;
            realms_[realm_count_].periods = repeats;
            return realm_count_++;
        }
    }
}

Vec2 BodyIndex::shift_of(std::uint32_t placement) const {
    const Periods& periods = realms_[homes_[placement]].periods;
    return periods.repeats() ? -periods.nearest_shift(rect_of(rooms_[placement]).center()) : Vec2{};
}

/// With each one's placement, and the shift of the copy that is near.
template <class Visit>
void BodyIndex::for_each_near(const IndexBox& box, const Filter* asking, std::uint32_t groups,
                              const Visit& visit) const {
    const auto unshifted = [&](std::uint32_t item) { visit(item, Vec2{}); };
    for (const Realm& realm : std::span(realms_).first(realm_count_)) {
        if (realm.filter &&
            ((asking && !realm.may_meet(*asking)) || (groups >> realm.filter->group & 1U) == 0)) {
            continue;
        }
        if (!realm.periods.repeats()) {
            realm.packed.query(box, unshifted);
            realm.index.query(box, unshifted);
            continue;
        }
        const IndexBox wide{box.left - realm.reach, box.top - realm.reach, box.right + realm.reach,
                            box.bottom + realm.reach};
        realm.periods.for_each_shift({}, rect_of(wide), [&](Vec2 shift) {
            realm.index.query(shifted(box, -shift),
                              [&](std::uint32_t item) { visit(item, shift_of(item) + shift); });
        });
    }
}

void BodyIndex::insert(std::uint32_t placement) {
    for_each_near(rooms_[placement], &bodies_[placement]->filter, ~0U, [&](std::uint32_t item, Vec2 shift) {
        link(placement, item);
        for (const std::uint32_t own : {placement, item}) {
            neighbors_[own].count += shift == Vec2{} ? 0 : 4;
        }
    });
    Realm& home = realms_[homes_[placement]];
    const IndexBox indexed = shifted(rooms_[placement], shift_of(placement));
    home.reach = std::max({home.reach, -indexed.left, -indexed.top, indexed.right, indexed.bottom});
    home.index.insert(indexed, placement);
}

void BodyIndex::remove(Body& body) {
    if (body.placement < count_ && bodies_[body.placement] == &body) {
        bodies_[body.placement] = nullptr;
    }
    body.placement = Body::none;
}

void BodyIndex::follow(Body& body) {
    const std::uint32_t old = body.placement;
    if (const Bounds room = bounds_of(rooms_[old]); !room.holds(body.box)) {
        remove(body);
        add(body, room.united(body.box), homes_[old]);
    }
}

void BodyIndex::gather(const Bounds& area, std::vector<Obstacle>& found, const Body* asking,
                       std::uint32_t groups) const {
    const std::ptrdiff_t first = std::ssize(found);
    const auto take = [&](std::uint32_t item, Vec2 shift) {
        if (Body* const body = bodies_[item]) {
            found.push_back(
                {body->shape().moved(Point::of(shift)), body->kind, Party::of(*body), body, shift});
        }
    };
    const Neighbors* const known =
        asking && bounds_of(rooms_[asking->placement]).holds(area) ? &neighbors_[asking->placement] : nullptr;
    if (known && known->count <= known->list.size()) {
        std::for_each_n(known->list.begin(), known->count, [&](std::uint32_t item) { take(item, {}); });
    } else {
        for_each_near(IndexBox::around(area, 2.0F), asking ? &asking->filter : nullptr, groups, take);
    }
    if (std::ssize(found) > first + 1) {
        std::ranges::sort(found.begin() + first, found.end(), {}, [](const Obstacle& one) {
            // Placements alone would give the pieces of one thing another order after a restore.
            const Point corner = one.shape.bounds.low;
            return std::tuple(one.party.serial, one.party.part, corner.x, corner.y, one.body->placement);
        });
    }
}

void BodyIndex::gather_neighbors(const Body& body, std::vector<Obstacle>& found) const {
    gather(bounds_of(rooms_[body.placement]), found, &body);
}

}  // namespace tethys::detail
