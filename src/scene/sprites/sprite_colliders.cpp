// A sprite's collider and rigid body.

#include "core/checks.hpp"
#include "scene/collisions/collisions.hpp"
#include "scene/sprites/sprite_editing.hpp"

namespace tethys {
namespace detail {
namespace {

Sides sides_of(const SceneHandle& sprite) {
    const auto& collider = sprite_data(sprite).collider;
    return collider ? collider->sides : Sides{};
}

}  // namespace

void check_collider(const Collider& collider) {
    for (const float side : {collider.size.x, collider.size.y}) {
        require_in_range(side, 0.0625F, 1e7F,
                         "each side of a collider, which is its sprite's unless it is given,");
    }
    require_finite(collider.offset, "a collider's offset");
    require_in_range(collider.bounce, 0.0F, 1.0F, "a collider's bounce");
}

void give_collider(SceneState& scene, SpritePlace place, const Collider& collider) {
    SpriteData& sprite = place.sprite();
    const Vec2 size = collider.size == Vec2{} ? size_of(scene, sprite) : collider.size;
    check_collider({.size = size, .offset = collider.offset, .bounce = collider.bounce});
    Groups& groups = scene.collisions().groups;
    const std::uint8_t group = groups.number_of(collider.group);
    const std::uint32_t mask = groups.mask_of(collider.hits);

    if (!sprite.collider) {
        sprite.collider = std::make_unique<SpriteCollider>();
        sprite.course->plain = false;
    }
    SpriteCollider& body = *sprite.collider;
    body.size = size;
    body.offset = collider.offset;
    body.own_kind = collider.kind;
    body.serial = sprite.serial;
    body.owner = sprite.id;
    body.group = group;
    body.mask = mask;
    body.walks = collider.walks;
    body.bounce = collider.bounce;
    scene.collisions().place(place);
    ++scene.revision;
}

}  // namespace detail

using detail::sprite_data;

std::optional<Collider> Sprite::collider() const {
    const auto& body = sprite_data(handle_).collider;
    if (!body) {
        return std::nullopt;
    }
    const detail::Groups& groups = handle_.scene->collisions().groups;
    return Collider{
        body->size,  body->offset, body->own_kind, groups.name_of(body->group), groups.names_in(body->mask),
        body->walks, body->bounce};
}

void Sprite::set_collider(const Collider& collider) const {
    const detail::SpritePlace place = detail::place_of(handle_);
    detail::give_collider(*handle_.scene, place, collider);
}

void Sprite::remove_collider() const {
    if (const auto body = std::move(sprite_data(handle_).collider)) {
        handle_.scene->collisions().forget(*body);
        ++handle_.scene->revision;
    }
}

bool Sprite::touches_floor() const { return detail::sides_of(handle_).floor; }
bool Sprite::touches_ceiling() const { return detail::sides_of(handle_).ceiling; }
bool Sprite::touches_wall() const {
    return detail::sides_of(handle_).left || detail::sides_of(handle_).right;
}
int Sprite::wall_side() const {
    return (detail::sides_of(handle_).right ? 1 : 0) - (detail::sides_of(handle_).left ? 1 : 0);
}

void Sprite::drop_through() const {
    if (const auto& body = sprite_data(handle_).collider) {
        body->dropping = true;
    }
}

RigidBody Sprite::body() const { return sprite_data(handle_).extended().rigid; }

void Sprite::set_body(const RigidBody& body) const {
    const detail::SpritePlace place = detail::place_of(handle_);
    if (body != RigidBody()) {
        const Vec2 position = body.position() - place.layer->origin;
        place.sprite().extended().rigid = {};
        teleport(position);
        set_rotation(body.rotation());
    }
    place.sprite().extended().rigid = body;
}

}  // namespace tethys
