#include "physics/collision_world.hpp"

#include <utility>

namespace tethys::detail {

namespace {

/// In pixels: enough to tell on which side of an edge a point is.
constexpr double hair = 0x1p-9;

}  // namespace

void CollisionWorld::clear() {
    index_.clear();
    platforms_.clear();
    movers_.clear();
    passing_.clear();
    legs_.clear();
    contacts_.clear();
    crushes_.clear();
    added_ = 0;
    corrected_.clear();
    reshapings_.clear();
    carriers_.clear();
    has_fixed_triggers_ = false;
    has_jostlers_ = false;
    has_tiles_ = !tiles_.empty();
    tiles_have_triggers_ = tiles_.has_triggers();
}

void CollisionWorld::add_fixed(Body& shape) {
    index_.add(shape, shape.box, 0);
    set_care(shape, Care::never);
    has_fixed_triggers_ = has_fixed_triggers_ || shape.kind == ColliderKind::trigger;
}

void CollisionWorld::add(Body& body, const Periods* periods) {
    if (const double length = body.way.extent(); length > longest_way) {
        body.way = body.way * (longest_way / length);
        corrected_.push_back(&body);
    }
    const auto room = BodyIndex::Box::around(body.box.swept(body.way), BodyIndex::spare_slops);
    body.box = body.box.moved(body.way);
    add_arrived(body, room, periods);
}

void CollisionWorld::reshape(Body& body, const PlacedShape& wanted) {
    reshapings_.push_back({&body, wanted});
    set_care(body, Care::always);
}

void CollisionWorld::add_rigid(RigidPiece& piece, const Bounds& area) {
    index_.add(piece, area, index_.realm_of(piece.filter, nullptr));
    piece.way = {};
    piece.last_leg = Body::none;
    set_care(piece, Care::never);
    has_jostlers_ = true;
    if (piece.kind == ColliderKind::trigger ||
        (piece.motion != BodyKind::fixed && (has_fixed_triggers_ || tiles_have_triggers_))) {
        passing_.push_back(&piece);
    }
}

void CollisionWorld::place(Body& body, const Periods* periods) {
    index_.remove(body);
    index_.add(body, body.box, index_.realm_of(body.filter, periods));
}

void CollisionWorld::gather_neighbors(const Body& body, std::vector<Obstacle>& found) const {
    if (index_.is_crowded(body.placement)) {
        index_.gather_neighbors(body, found);
    }
}

void CollisionWorld::move_all() {
    doubtful_.resize(care_.size());
    std::size_t count = 0;
    for (std::uint32_t placement = 0; placement < added_; ++placement) {
        doubtful_[count] = placement;
        count +=
            static_cast<int>(care_[placement]) + static_cast<int>(index_.is_crowded(placement)) >= 2 ? 1 : 0;
    }
    for (std::size_t turn = 0; turn < count; ++turn) {
        index_.prefetch(doubtful_[std::min(turn + 16, count - 1)]);
        Body& body = index_.body_at(doubtful_[turn]);
        body.box = body.box.moved(-body.way);
        (body.is_platform() ? platforms_ : movers_)
            .push_back({&body, std::exchange(body.way, {}), doubtful_[turn]});
    }

    for (Reshaping& change : reshapings_) {
        change.done = change_shape(*change.body, change.wanted);
        corrected_.push_back(change.body);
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
    if (!passing_.empty() && by != Point{} && (body.way != Point{} || body.last_leg != Body::none)) {
        const auto add_leg = [&](Point way) {
            legs_.push_back({way, body.last_leg});
            body.last_leg = static_cast<std::uint32_t>(legs_.size() - 1);
        };
        if (body.last_leg == Body::none) {
            add_leg(body.way);
        }
        add_leg(by);
    }
    body.box = body.box.moved(by);
    body.way = body.way + by;
    index_.follow(body);
}

void CollisionWorld::gather(const Bounds& area, const Body* body, std::uint32_t groups) {
    nearby_.clear();
    if (!body || has_tiles_) {
        tiles_.gather(area, nearby_);
    }
    index_.gather(area, nearby_, body, groups);
}

namespace {

/// A shape goes no deeper into what presses on it.
std::optional<Impact> pressure_on(const PlacedShape& mover, Point way, const PlacedShape& presser,
                                  Point slop) {
    const Point normal = overlaps(mover, presser, slop) ? separation(mover, presser).normal : Point{};
    return normal.dot(way) < -1e-6 ? std::optional(Impact{0.0, 0.0, {}, normal}) : std::nullopt;
}

/// Nothing if it lets the shape pass.
std::optional<Impact> impact_on(const Obstacle& other, const PlacedShape& mover, Point way, Point slop) {
    const std::optional<Impact> impact = sweep(mover, way, other.shape, slop);
    if (!impact) {
        return other.kind == ColliderKind::platform && is_dynamic(other)
                   ? pressure_on(mover, way, other.shape, slop)
                   : std::nullopt;
    }
    return other.kind == ColliderKind::one_way && !is_floor(impact->normal) ? std::nullopt : impact;
}

}  // namespace

bool CollisionWorld::find_hits(const Body& body, const PlacedShape& shape, Point way, std::uint64_t ignored) {
    hits_.clear();
    const Point slop = shape.bounds.slop();
    along(shape.bounds, way, &body, ~0U, [&](double reached) {
        for (const Obstacle& other : nearby_) {
            if (!can_stop(other, body) || (ignored != 0 && other.party.serial == ignored)) {
                continue;
            }
            const std::optional<Impact> impact = impact_on(other, shape, way, slop);
            if (!impact) {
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
    for (const Hit& hit : hits_) {
        const Point normal = hit.impact.normal;
        if (is_footing(body, body.shape(), hit)) {
            body.sides.floor = true;
            // Half on a platform and half on the ground, it stays with the ground.
            body.floor = hits_.front().obstacle.party.serial;
        } else if (is_floor(-normal)) {
            body.sides.ceiling = true;
        } else {
            (normal.x > 0.0 ? body.sides.left : body.sides.right) = true;
        }
        note(touching(body, hit.obstacle, normal));
    }
}

Touching CollisionWorld::touching(const Body& body, const Obstacle& other, Point normal) {
    const Point closing = Point::of((other.body ? other.body->velocity : Vec2{}) - body.velocity);
    return {Party::of(body), other.party, normal.to_vec2(),
            contact_point(body.shape(), other.shape, normal).to_vec2(),
            static_cast<float>(std::max(closing.dot(normal), 0.0))};
}

void CollisionWorld::note(const Touching& contact) {
    contacts_.push_back(contact);
    if (!contact.other.is_level()) {
        contacts_.push_back(contact.mirrored());
    }
}

bool CollisionWorld::is_inside(const PlacedShape& shape, const Query& query) {
    gather(shape.bounds, nullptr, query.groups);
    return std::ranges::any_of(nearby_, [&](const Obstacle& other) {
        return query.wanted(other) && overlaps(shape, other.shape, {});
    });
}

Point CollisionWorld::lift_of(Point start, Point way, const Query& query) {
    const Point ahead = way * (hair / std::max(way.length(), hair));
    const auto is_solid_at = [&](Point side) {
        return is_inside({{start + ahead + side, start + ahead + side}}, query);
    };
    const Point side = ahead.perpendicular();
    const bool solid_there = is_solid_at(side);
    if (solid_there == is_solid_at(-side) || is_solid_at({})) {
        return {};
    }
    return solid_there ? -side : side;
}

std::optional<CollisionWorld::Hit> CollisionWorld::cast(const PlacedShape& shape, Point way,
                                                        const Query& query) {
    const bool is_ray = shape.bounds.low == shape.bounds.high;
    const Point slop = is_ray ? Point{} : shape.bounds.slop();
    // It ignores the whole of what it starts in, which may have several pieces.
    std::vector<Party::Key> around;
    bool touches_any = false;
    gather(shape.bounds, nullptr, query.groups);
    for (const Obstacle& other : nearby_) {
        touches_any = touches_any || other.shape.bounds.touches(shape.bounds);
        if (overlaps(shape, other.shape, slop)) {
            around.push_back(other.party.key());
        }
    }
    const PlacedShape mover =
        is_ray && touches_any ? shape.moved(lift_of(shape.bounds.low, way, query)) : shape;

    std::optional<Hit> first;
    along(mover.bounds, way, nullptr, query.groups, [&](double reached) {
        for (const Obstacle& other : nearby_) {
            const std::optional<Impact> impact =
                query.wanted(other) ? sweep(mover, way, other.shape, slop) : std::nullopt;
            if (impact && (other.kind != ColliderKind::one_way || is_floor(impact->normal)) &&
                (!first || impact->order < first->impact.order) &&
                std::ranges::count(around, other.party.key()) == 0) {
                first = {*impact, other};
            }
        }
        return !first || first->impact.order > reached;
    });
    return first;
}

const std::vector<Obstacle>& CollisionWorld::overlapping(const PlacedShape& shape, const Query& query) {
    // A point or a line may lie on a seam, inside the whole and inside none of its pieces.
    const Point size = shape.bounds.high - shape.bounds.low;
    const Point aside{size.x == 0.0 ? hair : 0.0, size.y == 0.0 ? hair / 2.0 : 0.0};
    const bool on_a_seam =
        aside != Point{} && !is_inside(shape, query) && is_inside(shape.moved(-aside), query);
    const PlacedShape probe = on_a_seam ? shape.moved(aside) : shape;
    gather(probe.bounds, nullptr, query.groups);
    std::erase_if(nearby_, [&](const Obstacle& other) {
        return !query.wanted(other) || !overlaps(probe, other.shape, {});
    });
    return nearby_;
}

}  // namespace tethys::detail
