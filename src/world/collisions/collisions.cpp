#include "world/collisions/collisions.hpp"

#include <algorithm>

#include "core/compiler.hpp"
#include "world/collisions/collider_forms.hpp"
#include "world/wrapping.hpp"

namespace tethys::detail {

namespace {

inline Point in_world(const SpriteRef& sprite, Vec2 position) {
    return Point::of(position) + Point::of(sprite.layer->origin);
}

[[gnu::always_inline]] inline ColliderKind acting_kind(const SpriteRef& sprite,
                                                       const SpriteCollider& collider) {
    return sprite.row().extras != Id{} && (sprite.is_child() || sprite.has_body()) ? ColliderKind::trigger
                                                                                   : collider.own_kind;
}

/// Gives its bounds, and leaves the rest of its shape in its details.
Rect show_form(const SpriteRef& sprite, const SpriteCollider& collider) {
    Convex none;
    ColliderDetails* const details = sprite.world->collider_details.find(collider.details);
    return form_of(sprite, collider, details ? details->shown : none);
}

const Convex* shown_of(World& world, const SpriteCollider& collider) {
    const ColliderDetails* const details = world.collider_details.find(collider.details);
    return details ? &details->shown : nullptr;
}

}  // namespace

void Collisions::add_obstacle(std::vector<Convex> pieces, ColliderKind kind, std::string_view group, int id) {
    obstacles_.add(std::move(pieces), kind, groups.number_of(group), id);
    if (indexed_ && !stale_) {
        const std::size_t first = fixed_bodies_.size();
        add_fixed_bodies();
        for (std::size_t index = first; index < fixed_bodies_.size(); ++index) {
            space_.add_fixed(fixed_bodies_[index]);
        }
    }
}

Obstacles& Collisions::edit_obstacles() {
    forget_addresses();
    return obstacles_;
}

void Collisions::add_fixed_bodies() {
    if (std::exchange(fixed_lineage_, obstacles_.lineage()) != obstacles_.lineage()) {
        fixed_bodies_.clear();
    }
    while (fixed_bodies_.size() < obstacles_.pieces().size()) {
        const Obstacles::Piece& piece = obstacles_.pieces()[fixed_bodies_.size()];
        fixed_bodies_.push_back(
            {.serial = piece.serial, .filter = {.group = piece.group}, .kind = piece.kind});
        fixed_bodies_.back().set_shape(piece.shape());
    }
}

void Collisions::gather_level(const Bounds& area, std::vector<Obstacle>& found) {
    terrain_.gather(area, found);
    obstacles_.gather(area, found);
    std::erase_if(found, [](const Obstacle& one) { return one.kind == ColliderKind::trigger; });
}

const Periods* Collisions::periods_if_any(const LayerRow& layer) {
    return layer.wrapping == Wrapping{} ? nullptr : &(periods_ = periods_of(layer));
}

void Collisions::pose(const SpriteRef& sprite, SpriteCollider& collider, Vec2 position) {
    const bool settled = collider.look_version == sprite.kinematics().look_version;
    const Rect bounds = settled ? collider.settled : show_form(sprite, collider);
    collider.set_shape(placed_form(bounds, shown_of(owner_, collider), in_world(sprite, position)));
    collider.kind = acting_kind(sprite, collider);
}

void Collisions::repose(const SpriteRef& sprite, SpriteCollider& collider, bool settles) {
    if (settles) {
        settle(sprite, collider, show_form(sprite, collider));
    }
    pose(sprite, collider, sprite.position());
    indexed_ = false;
}

bool Collisions::note_placement() {
    // A scene that is edited for long without a step starts afresh now and then.
    stale_ = stale_ || ++placed_since_start_ > 4 * owner_.sprite_serials + 1024;
    return indexed_ && !stale_;
}

void Collisions::place(const SpriteRef& sprite) {
    const bool indexes = note_placement();
    for (SpriteCollider* collider = sprite.collider(); collider != nullptr && !stale_;
         collider = owner_.colliders.find(collider->next)) {
        pose(sprite, *collider, sprite.position());
        if (indexes) {
            space_.place(*collider, periods_if_any(*sprite.layer));
        }
    }
}

void Collisions::start_afresh() {
    space_.clear();
    indexed_ = true;
    add_fixed_bodies();
    for (Body& body : fixed_bodies_) {
        space_.add_fixed(body);
    }
}

void Collisions::begin_step() {
    terrain_.refresh();
    start_afresh();
    stale_ = false;
    has_colliders_ = false;
    placed_since_start_ = 0;
    followers_.clear();
}

void Collisions::add_any(const SpriteRef& sprite, Vec2 goal) {
    const Kinematics& now = sprite.kinematics();
    const Periods* const periods = periods_if_any(*sprite.layer);
    SpriteCollider* collider = sprite.collider();
    // A platform that has been set down somewhere in this step goes there as if it moved, and so carries and
    // pushes.
    const bool platform =
        collider->own_kind == ColliderKind::platform || collider->own_kind == ColliderKind::one_way;
    const Vec2 start = platform ? now.previous_position : now.position;
    if (collider->next != Id{}) {
        followers_.push_back(sprite.id());
    }
    for (; collider != nullptr; collider = owner_.colliders.find(collider->next)) {
        collider->start = start;
        collider->way = Point::of(goal) - Point::of(start);
        collider->velocity = now.velocity;
        collider->kind = acting_kind(sprite, *collider);
        add_shaped(sprite, *collider, periods);
    }
}

void Collisions::add_shaped(const SpriteRef& sprite, SpriteCollider& collider, const Periods* periods) {
    const ColliderDetails* const details = owner_.collider_details.find(collider.details);
    const Point position = in_world(sprite, collider.start);
    const bool settled = collider.look_version == sprite.kinematics().look_version;
    const Rect bounds = settled ? collider.settled : show_form(sprite, collider);
    const PlacedShape wanted = placed_form(bounds, shown_of(owner_, collider), position);
    const bool same = bounds == collider.settled &&
                      (details == nullptr || (details->shown.points == details->settled.points &&
                                              details->shown.radius == details->settled.radius));
    if (same || collider.settled.empty() || collider.kind == ColliderKind::trigger) {
        if (!settled) {
            settle(sprite, collider, bounds);
        }
        collider.set_shape(wanted);
        space_.add(collider, periods);
        return;
    }
    collider.set_shape(placed_form(collider.settled, details ? &details->settled : nullptr, position));
    space_.add(collider, periods);
    space_.reshape(collider, wanted);
    if (collider.is_platform() && details != nullptr && details->turns) {
        space_.add_carrier({collider.serial,
                            position,
                            Point::of(Vec2::from_angle(sprite.look().rotation - details->settled_rotation)),
                            {}});
    }
}

std::ptrdiff_t Collisions::move_all() {
    space_.move_all();
    for (const auto& [body, wanted, done] : space_.reshapings()) {
        auto& collider = static_cast<SpriteCollider&>(*body);
        const SpriteRef sprite = owner_.find_sprite(collider.owner);
        if (done) {
            settle(sprite, collider, show_form(sprite, collider));
        } else if (ColliderDetails* const details = owner_.collider_details.find(collider.details)) {
            details->shown = details->settled;
        }
        collider.convex = collider.convex ? shown_of(owner_, collider) : nullptr;
    }

    std::ptrdiff_t more_gliding = 0;
    const std::vector<Body*>& corrected = space_.corrected();
    for (std::size_t index = 0; index < corrected.size(); ++index) {
        prefetch(&corrected[std::min(index + 16, corrected.size() - 1)]->owner);
        prefetch(
            &owner_.find_sprite(corrected[std::min(index + 8, corrected.size() - 1)]->owner).kinematics());
        const auto& body = static_cast<const SpriteCollider&>(*corrected[index]);
        const SpriteRef owner = owner_.find_sprite(body.owner);
        if (body.kind == ColliderKind::trigger && owner.collider() != &body) {
            continue;
        }
        Kinematics& sprite = owner.kinematics();
        more_gliding -= sprite.position != sprite.previous_position ? 1 : 0;
        sprite.position = (Point::of(body.start) + body.way).to_vec2();
        sprite.velocity = body.velocity;
        more_gliding += sprite.position != sprite.previous_position ? 1 : 0;
    }
    for (const Id id : followers_) {
        if (const SpriteRef sprite = owner_.find_sprite(id);
            sprite.collider()->kind != ColliderKind::trigger) {
            carry(sprite, sprite.collider());
        }
    }
    return more_gliding;
}

void Collisions::carry(const SpriteRef& sprite, const Body* leader) {
    for (SpriteCollider* collider = sprite.collider(); collider != nullptr;
         collider = owner_.colliders.find(collider->next)) {
        if (collider == leader) {
            continue;
        }
        if (collider->look_version != sprite.kinematics().look_version) {
            settle(sprite, *collider, show_form(sprite, *collider));
        }
        space_.carry(
            *collider, leader,
            placed_form(collider->settled, shown_of(owner_, *collider), in_world(sprite, sprite.position())));
    }
}

void Collisions::finish_step() {
    RigidSystem* const rigid = owner_.rigid.get();
    space_.finish_step(rigid != nullptr && rigid->level().exists);
    new_contacts_.swap(space_.contacts());
    if (rigid != nullptr) {
        std::erase_if(new_contacts_, [&](const Touching& contact) { return !rigid->may_report(contact); });
    }
    crushes_ = space_.crushes();
}

CollisionWorld& Collisions::fresh_space() {
    terrain_.refresh();
    const bool anew = !indexed_ || stale_;
    if (anew) {
        start_afresh();
        // A step leaves a box more exactly than its sprite's position says, so it is kept if it can be.
        const bool posed = !std::exchange(stale_, false);
        placed_since_start_ = posed ? placed_since_start_ : 0;
        owner_.colliders.for_each([&](Id, SpriteCollider& collider) {
            const SpriteRef sprite = owner_.find_sprite(collider.owner);
            posed ? void(collider.convex = collider.convex ? shown_of(owner_, collider) : nullptr)
                  : pose(sprite, collider, sprite.position());
            space_.place(collider, periods_if_any(*sprite.layer));
        });
    }
    if (owner_.rigid) {
        owner_.rigid->place_pieces(anew);
    }
    if (anew) {
        space_.build();
    }
    return space_;
}

void Collisions::for_each_shape(const ShapeVisitor& visit) const {
    for (const Obstacles::Piece& piece : obstacles_.pieces()) {
        visit(piece.shape(), piece.kind, {});
    }
    Convex convex;
    owner_.colliders.for_each([&](Id, const SpriteCollider& collider) {
        const SpriteRef sprite = owner_.find_sprite(collider.owner);
        const Rect bounds = form_of(sprite, collider, convex);
        visit(placed_form(bounds, &convex, in_world(sprite, sprite.position())),
              acting_kind(sprite, collider), periods_of(*sprite.layer));
    });
}

void Collisions::transfer(Archive& archive) {
    if (groups.transfer(archive)) {
        terrain_.forget_shapes();
        obstacles_.renew_lineage();
    }
    names.transfer(archive);
    archive.field("obstacles", obstacles_);
    archive.keep(contacts);
    describe_placing(archive);
}

}  // namespace tethys::detail
