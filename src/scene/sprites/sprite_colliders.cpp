// A sprite's colliders, and what it needs of its rigid body.

#include "scene/scene_state.hpp"
#include "world/sprites/systems.hpp"

namespace tethys {

namespace {

detail::Sides sides_of(const detail::SceneHandle& sprite) {
    const detail::SpriteCollider* const collider = sprite_of(sprite).collider();
    return collider ? collider->sides : detail::Sides{};
}

}  // namespace

std::optional<Collider> Sprite::collider(std::string_view name) const {
    std::vector<Collider> all = colliders();
    const auto found = std::ranges::find(all, name, &Collider::name);
    return found != all.end() ? std::optional(std::move(*found)) : std::nullopt;
}

std::vector<Collider> Sprite::colliders() const { return colliders_of(sprite_of(inside_)); }
void Sprite::set_collider(const Collider& collider) const { give_collider(sprite_of(inside_), collider); }

void Sprite::remove_collider(std::optional<std::string_view> name) const {
    name ? take_collider(sprite_of(inside_), *name) : take_colliders(sprite_of(inside_));
}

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
    return extras && extras->rigid != detail::Id{}
               ? detail::handle_in<RigidBody>(*inside_.owner, extras->rigid)
               : RigidBody();
}

detail::RigidSystem& detail::system_of(const RigidBody& body) {
    if (!body.exists()) {
        throw Error(ErrorCode::stale_handle, "this rigid body is gone, or was never added");
    }
    return *inside_of(body).owner->rigid.get();
}

bool RigidBody::exists() const {
    return inside_.owner && inside_.owner->rigid && inside_.owner->rigid->exists(inside_.id);
}

void RigidBody::remove() const {
    // A copy, as what its handlers hold may be this handle.
    if (const detail::SceneHandle doomed = inside_; doomed.owner) {
        doomed.owner->remove_body(doomed.id);
    }
}

Vec2 RigidBody::position() const { return system_of(*this).state_of(inside_.id).position; }
Angle RigidBody::rotation() const { return system_of(*this).state_of(inside_.id).rotation; }
void RigidBody::set_pose(Vec2 position, Angle rotation) const {
    system_of(*this).set_pose(inside_.id, position, rotation);
}
Vec2 RigidBody::velocity() const { return system_of(*this).state_of(inside_.id).velocity; }
void RigidBody::set_velocity(Vec2 velocity) const { system_of(*this).set_velocity(inside_.id, velocity); }
Angle RigidBody::spin() const { return system_of(*this).state_of(inside_.id).spin; }
void RigidBody::set_spin(Angle spin) const { system_of(*this).set_spin(inside_.id, spin); }

}  // namespace tethys
