// Parents and children.

#include <algorithm>
#include <cmath>

#include "world/collisions/collisions.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {

namespace {

/// A parent's own coordinates.
struct ParentFrame {
    explicit ParentFrame(const SpriteRef& sprite)
        : parent(sprite),
          origin(sprite.layer->origin),
          stretch(parent.look().scale * Vec2{parent.look().flip.horizontal ? -1.0F : 1.0F,
                                             parent.look().flip.vertical ? -1.0F : 1.0F}),
          handedness(parent.look().flip.horizontal == parent.look().flip.vertical ? 1.0F : -1.0F) {}

    Flip mirrored(Flip flip) const {
        return {flip.horizontal != parent.look().flip.horizontal,
                flip.vertical != parent.look().flip.vertical, flip.diagonal};
    }

    SpriteRef parent;
    Vec2 origin;
    Vec2 stretch;
    float handedness;
};

/// Along an axis on which the parent has no size, nothing can be measured, and the old value stays.
Vec2 divided(Vec2 whole, Vec2 by, Vec2 old) {
    constexpr float least = 1e-6F;
    return {std::abs(by.x) > least ? whole.x / by.x : old.x, std::abs(by.y) > least ? whole.y / by.y : old.y};
}

/// `visit` must not change the family.
template <class Visit>
void for_each_child(const SpriteRef& parent, const Visit& visit) {
    for (Id id = parent.extras() ? parent.extras()->first_child : Id{}; id != Id{};) {
        const SpriteRef child = parent.world->find_sprite(id);
        visit(child);
        id = child.extras()->next_sibling;
    }
}

int generations_below(const SpriteRef& sprite) {
    int most = 0;
    for_each_child(sprite,
                   [&](const SpriteRef& child) { most = std::max(most, 1 + generations_below(child)); });
    return most;
}

}  // namespace

bool may_adopt(World& world, Id parent, Id child, int max_ancestors) {
    int depth = generations_below(world.find_sprite(child));
    for (Id ancestor = parent; ancestor != Id{};
         ancestor = world.find_sprite(ancestor).traits().attachment.value_or(Attachment{}).parent) {
        if (ancestor == child || ++depth > max_ancestors) {
            return false;
        }
    }
    return true;
}

void measure_attachment(const SpriteRef& child) {
    if (std::optional<Attachment>& link = child.extended().attachment) {
        const ParentFrame frame(child.world->find_sprite(link->parent));
        const Vec2 away = child.position() - frame.parent.position() + (child.layer->origin - frame.origin);
        link->offset =
            divided(Transform::rotation(-frame.parent.look().rotation) * away, frame.stretch, link->offset);
        link->scale = divided(child.look().scale, frame.parent.look().scale, link->scale);
        link->rotation = (child.look().rotation - frame.parent.look().rotation) * frame.handedness;
        link->flip = frame.mirrored(child.look().flip);
    }
}

void place_children(const SpriteRef& parent, const std::function<void(const SpriteRef&)>& placed) {
    World& world = *parent.world;
    const ParentFrame frame(parent);
    for_each_child(parent, [&](const SpriteRef& child) {
        const Attachment link = child.traits().attachment.value_or(Attachment{});
        const Vec2 away = Transform::rotation(parent.look().rotation) * (link.offset * frame.stretch);
        world.note_start(child.kinematics());
        child.note_new_bounds();
        world.change(child.position(), parent.position() + away + (frame.origin - child.layer->origin));
        child.change(&SpriteLook::scale, link.scale * parent.look().scale);
        child.change(&SpriteLook::rotation, parent.look().rotation + link.rotation * frame.handedness);
        child.change(&SpriteLook::flip, frame.mirrored(link.flip));
        world.gliding = world.gliding || child.position() != child.kinematics().previous_position;
        placed(child);
        place_children(child, placed);
    });
}

void note_new_pose(const SpriteRef& sprite, bool jumped) {
    if (sprite.collider()) {
        sprite.world->collisions().place(sprite);
    }
    if (!sprite.extras()) {
        return;
    }
    measure_attachment(sprite);
    place_children(sprite, [jumped](const SpriteRef& child) {
        if (jumped) {
            child.kinematics().previous_position = child.position();
        }
        if (child.collider()) {
            child.world->collisions().place(child);
        }
    });
}

void enlist_child(const SpriteRef& parent, const SpriteRef& child) {
    SpriteExtras& family = parent.extended();
    const SpriteRef last = parent.world->find_sprite(family.last_child);
    (last ? last.extended().next_sibling : family.first_child) = child.id();
    child.extended().previous_sibling = std::exchange(family.last_child, child.id());
}

void detach(const SpriteRef& child) {
    SpriteExtras* const own = child.extras();
    const std::optional<Attachment> link = own ? std::exchange(own->attachment, {}) : std::nullopt;
    if (const SpriteRef parent = link ? child.world->find_sprite(link->parent) : SpriteRef{}) {
        const SpriteRef before = child.world->find_sprite(own->previous_sibling);
        const SpriteRef after = child.world->find_sprite(own->next_sibling);
        (before ? before.extended().next_sibling : parent.extended().first_child) = own->next_sibling;
        (after ? after.extended().previous_sibling : parent.extended().last_child) = own->previous_sibling;
        own->previous_sibling = own->next_sibling = {};
    }
}

std::vector<Id> children_of(const SpriteRef& parent) {
    std::vector<Id> ids;
    for_each_child(parent, [&](const SpriteRef& child) { ids.push_back(child.id()); });
    return ids;
}

}  // namespace tethys::detail
