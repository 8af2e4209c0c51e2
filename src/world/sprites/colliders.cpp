#include "core/checks.hpp"
#include "world/collisions/collisions.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {

void check_collider(const Collider& collider) {
    for (const float side : {collider.size.x, collider.size.y}) {
        require_in_range(side, 0.0625F, 1e7F,
                         "each side of a collider, which is its sprite's unless it is given,");
    }
    require_finite(collider.offset, "a collider's offset");
    require_in_range(collider.bounce, 0.0F, 1.0F, "a collider's bounce");
}

std::optional<Collider> collider_of(const SpriteRef& sprite) {
    const SpriteCollider* const body = sprite.collider();
    if (!body) {
        return std::nullopt;
    }
    const Groups& groups = sprite.world->collisions().groups;
    return Collider{
        body->size,  body->offset, body->own_kind, groups.name_of(body->group), groups.names_in(body->mask),
        body->walks, body->bounce};
}

void give_collider(const SpriteRef& sprite, const Collider& collider) {
    World& world = *sprite.world;
    const Vec2 size = collider.size == Vec2{} ? size_of(sprite) : collider.size;
    check_collider({.size = size, .offset = collider.offset, .bounce = collider.bounce});
    Groups& groups = world.collisions().groups;
    const std::uint8_t group = groups.number_of(collider.group);
    const std::uint32_t mask = groups.mask_of(collider.hits);

    if (!sprite.collider()) {
        if (world.colliders.is_full()) {
            world.collisions().forget_addresses();
        }
        sprite.row().collider = world.colliders.insert({});
        sprite.kinematics().plain = false;
    }
    SpriteCollider& body = *sprite.collider();
    body.size = size;
    body.offset = collider.offset;
    body.own_kind = collider.kind;
    body.serial = sprite.row().serial;
    body.owner = sprite.id();
    body.group = group;
    body.mask = mask;
    body.walks = collider.walks;
    body.bounce = collider.bounce;
    world.collisions().place(sprite);
    ++world.revision;
}

void take_collider(const SpriteRef& sprite) {
    if (SpriteCollider* const body = sprite.collider()) {
        sprite.world->collisions().forget(*body);
        sprite.world->colliders.erase(std::exchange(sprite.row().collider, {}));
        ++sprite.world->revision;
    }
}

}  // namespace tethys::detail
