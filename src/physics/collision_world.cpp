#include "physics/collision_world.hpp"

#include <utility>

namespace tethys::detail {

void CollisionWorld::clear() {
    index_.clear();
    platforms_.clear();
    movers_.clear();
    passing_.clear();
    contacts_.clear();
    crushes_.clear();
    care_.clear();
    corrected_.clear();
    has_fixed_triggers_ = false;
    has_tiles_ = !tiles_.empty();
    tiles_have_triggers_ = tiles_.has_triggers();
}

void CollisionWorld::add(Body& body, std::uint32_t realm) {
    if (const double length = body.way.extent(); length > longest_way) {
        body.way = body.way * (longest_way / length);
        corrected_.push_back(&body);
    }
    index_.add(body, body.box.swept(body.way), realm);
    body.box = body.box.moved(body.way);
    if (body.is_platform()) {
        care_.push_back(body.way == Point{} ? Care::never : Care::always);
        return;
    }
    if (body.kind != ColliderKind::solid || has_fixed_triggers_ || tiles_have_triggers_) {
        passing_.push_back(&body);
    }
    const Care unless_trigger =
        has_tiles_ || body.sides.floor || body.dropping ? Care::always : Care::if_crowded;
    care_.push_back(body.kind == ColliderKind::trigger ? Care::never : unless_trigger);
    body.sides = care_.back() == Care::always ? body.sides : Sides{};
}

void CollisionWorld::add_fixed(Body& shape) {
    index_.add(shape, shape.box, 0);
    care_.push_back(Care::never);
    has_fixed_triggers_ = has_fixed_triggers_ || shape.kind == ColliderKind::trigger;
}

void CollisionWorld::place(Body& body, std::uint32_t realm) {
    index_.remove(body);
    index_.add(body, body.box, realm);
}

void CollisionWorld::move_all() {
    index_.build();
    doubtful_.resize(care_.size());
    std::size_t count = 0;
    for (std::uint32_t placement = 0; placement < care_.size(); ++placement) {
        doubtful_[count] = placement;
        count +=
            static_cast<int>(care_[placement]) + static_cast<int>(index_.is_crowded(placement)) >= 2 ? 1 : 0;
    }
    doubtful_.resize(count);
    for (std::size_t turn = 0; turn < count; ++turn) {
        index_.prefetch(doubtful_[std::min(turn + 16, count - 1)]);
        Body& body = index_.body_at(doubtful_[turn]);
        body.box = body.box.moved(-body.way);
        (body.is_platform() ? platforms_ : movers_)
            .push_back({&body, std::exchange(body.way, {}), doubtful_[turn]});
    }

    for (const Mover& platform : platforms_) {
        move_platform(*platform.body, platform.way);
        corrected_.push_back(platform.body);
    }
    for (std::size_t turn = 0; turn < movers_.size(); ++turn) {
        const auto after = [&](std::size_t turns) {
            return movers_[std::min(turn + turns, movers_.size() - 1)].placement;
        };
        index_.prefetch(after(8));
        index_.prefetch_neighbors(after(8), after(4));
        const auto [body, way, placement] = movers_[turn];
        const std::size_t contacts_before = contacts_.size();
        move_stoppable(*body, way);
        if (body->way != way || contacts_.size() != contacts_before) {
            corrected_.push_back(body);
        }
    }
}

void CollisionWorld::move(Body& body, Point by) {
    body.box = body.box.moved(by);
    body.way = body.way + by;
    index_.follow(body);
}

void CollisionWorld::gather(const Bounds& area, const Body* body) {
    nearby_.clear();
    if (!body || has_tiles_) {
        tiles_.gather(area, nearby_);
    }
    index_.gather(area, nearby_, body);
}

template <class Visit>
void CollisionWorld::along(const Bounds& box, Point way, const Body* body, const Visit& visit) {
    constexpr double stretch = 64.0;
    const int count = 1 + static_cast<int>(std::min(way.extent(), longest_way) / stretch);
    for (int index = 0; index < count; ++index) {
        gather(box.moved(way * (static_cast<double>(index) / count)).swept(way * (1.0 / count)), body);
        if (!visit(static_cast<double>(index + 1) / count)) {
            return;
        }
    }
}

bool CollisionWorld::find_hits(const Body& body, Point way, const Body* ignored) {
    hits_.clear();
    along(body.box, way, &body, [&](double reached) {
        for (const Obstacle& other : nearby_) {
            const bool counts = can_stop(other, body) && (!ignored || other.body != ignored);
            const std::optional<Impact> impact =
                counts ? sweep(body.box, way, other.shape, body.box.slop()) : std::nullopt;
            if (!impact || (other.kind == ColliderKind::one_way && !is_floor(impact->normal))) {
                continue;
            }
            if (!hits_.empty() && impact->order < hits_.front().impact.order) {
                hits_.clear();
            }
            if (hits_.empty() || (impact->order == hits_.front().impact.order &&
                                  impact->normal == hits_.front().impact.normal)) {
                hits_.push_back({*impact, other});
            }
        }
        return hits_.empty() || hits_.front().impact.order > reached;
    });
    return !hits_.empty();
}

void CollisionWorld::note_hits(Body& body) {
    for (const auto& [impact, other] : hits_) {
        const Point normal = impact.normal;
        if (is_floor(normal)) {
            body.sides.floor = true;
            // Half on a platform and half on the ground, it stays with the ground.
            body.floor = hits_.front().obstacle.party.serial;
        } else if (is_floor(-normal)) {
            body.sides.ceiling = true;
        } else {
            (normal.x > 0.0 ? body.sides.left : body.sides.right) = true;
        }
        note(body, other, normal);
    }
}

void CollisionWorld::note(const Body& body, const Obstacle& other, Point normal) {
    contacts_.push_back({Party::of(body), other.party, normal.to_vec2()});
    if (other.party.serial != 0 && other.party.id != Id{}) {
        contacts_.push_back({other.party, Party::of(body), -normal.to_vec2()});
    }
}

void CollisionWorld::find_overlaps(const Body& body) {
    const Bounds start = body.box.moved(-body.way);
    const auto passes_through = [&](const Obstacle& other) {
        if (!other.body || other.body->convex) {
            return other.kind == ColliderKind::trigger && body.kind != ColliderKind::trigger &&
                   body.hits(other.party.group);
        }
        return other.body != &body && body.meets(*other.body) && body.kind != ColliderKind::solid &&
               (body.kind == ColliderKind::trigger || !other.body->is_platform());
    };
    along(start, body.way, &body, [&](double) {
        for (const Obstacle& other : nearby_) {
            // Seen from the other, so that two fast ones cannot slip past each other.
            const Point its_way = other.body ? other.body->way : Point{};
            if (passes_through(other) &&
                (overlaps(body.box, other.shape, body.box.slop()) ||
                 sweep(start.moved(its_way), body.way - its_way, other.shape, body.box.slop()))) {
                note(body, other, {});
            }
        }
        return true;
    });
}

void CollisionWorld::finish_step() {
    for (const Body* const body : passing_) {
        if (tiles_have_triggers_ || index_.is_crowded(body->placement)) {
            find_overlaps(*body);
        }
    }
    // With the normal, the order is total, so every library's sort gives the same.
    std::ranges::sort(contacts_, [](const Touching& one, const Touching& other) {
        return one.subject.serial != other.subject.serial
                   ? one.subject.serial < other.subject.serial
                   : std::tuple(one.other.key(), one.normal.y, one.normal.x, one.other.group) <
                         std::tuple(other.other.key(), other.normal.y, other.normal.x, other.other.group);
    });
    contacts_.erase(std::ranges::unique(contacts_, {}, &Touching::key).begin(), contacts_.end());
}

std::optional<CollisionWorld::Hit> CollisionWorld::cast_ray(Point from, Point to, const Filter& wanted) {
    const Point way = to - from;
    std::optional<Hit> first;
    along({from, from}, way, nullptr, [&](double reached) {
        for (const Obstacle& other : nearby_) {
            const std::optional<Impact> impact =
                wanted(other) ? sweep({from, from}, way, other.shape, {}) : std::nullopt;
            if (impact && (other.kind != ColliderKind::one_way || is_floor(impact->normal)) &&
                (!first || impact->order < first->impact.order)) {
                first = {*impact, other};
            }
        }
        return !first || first->impact.order > reached;
    });
    return first;
}

const std::vector<Obstacle>& CollisionWorld::overlapping(const Bounds& area, const Filter& wanted) {
    gather(area, nullptr);
    std::erase_if(nearby_,
                  [&](const Obstacle& other) { return !wanted(other) || !overlaps(area, other.shape, {}); });
    return nearby_;
}

}  // namespace tethys::detail
