// A sprite's collider and rigid body.

#include "scene/scene_state.hpp"
#include "world/sprites/systems.hpp"

namespace tethys {

namespace {

detail::Sides sides_of(const detail::SceneHandle& sprite) {
    const detail::SpriteCollider* const collider = sprite_of(sprite).collider();
    return collider ? collider->sides : detail::Sides{};
}

}  // namespace

std::optional<Collider> Sprite::collider() const { return collider_of(sprite_of(inside_)); }
void Sprite::set_collider(const Collider& collider) const { give_collider(sprite_of(inside_), collider); }
void Sprite::remove_collider() const { take_collider(sprite_of(inside_)); }

bool Sprite::touches_floor() const { return sides_of(inside_).floor; }
bool Sprite::touches_ceiling() const { return sides_of(inside_).ceiling; }
bool Sprite::touches_wall() const { return sides_of(inside_).left || sides_of(inside_).right; }
int Sprite::wall_side() const { return (sides_of(inside_).right ? 1 : 0) - (sides_of(inside_).left ? 1 : 0); }

void Sprite::drop_through() const {
    if (detail::SpriteCollider* const body = sprite_of(inside_).collider()) {
        body->dropping = true;
    }
}

RigidBody Sprite::body() const {
    const detail::SpriteExtras* const extras = sprite_of(inside_).extras();
    return extras ? extras->rigid : RigidBody();
}

void Sprite::set_body(const RigidBody& body) const {
    const detail::SpriteRef sprite = sprite_of(inside_);
    if (body != RigidBody()) {
        const Vec2 position = body.position() - sprite.layer->origin;
        sprite.extended().rigid = {};
        teleport(position);
        set_rotation(body.rotation());
    }
    sprite.extended().rigid = body;
}

}  // namespace tethys
