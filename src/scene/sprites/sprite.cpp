#include "core/checks.hpp"
#include "draw/filters.hpp"
#include "scene/scene_state.hpp"
#include "scene/simulation.hpp"
#include "world/sprites/systems.hpp"

namespace tethys {

using detail::require_finite;
using detail::SceneHandle;
using detail::SpriteLook;
using detail::SpriteRef;

void detail::throw_stale_sprite(const SceneHandle& sprite) {
    throw Error(ErrorCode::stale_handle, sprite.owner
                                             ? "this sprite is gone: it, its layer or its scene was removed"
                                             : "this sprite handle is empty: get one from add_sprite");
}

namespace {

template <class Value>
void change(const SceneHandle& sprite, Value SpriteLook::* field, Value value) {
    sprite_of(sprite).change(field, std::move(value));
}

/// Before the sprite changes, as a body may refuse.
void pose_body(const SpriteRef& sprite, std::optional<Vec2> position, std::optional<Angle> rotation = {}) {
    if (!sprite.kinematics().plain && sprite.has_body()) {
        const detail::BodyState now = sprite.world->rigid->state_of(sprite.extras()->rigid);
        sprite.world->rigid->set_pose(sprite.extras()->rigid,
                                      position ? *position + sprite.layer->origin : now.position,
                                      rotation.value_or(now.rotation));
    }
}

/// For what its family or its collider must follow.
template <class Value>
void change_pose(const SceneHandle& handle, Value SpriteLook::* field, Value value) {
    if (const SpriteRef sprite = sprite_of(handle);
        sprite.change(field, value) && !sprite.kinematics().plain) {
        note_new_pose(sprite, !sprite.world->inside_step);
    }
}

}  // namespace

std::uint64_t detail::serial_of(const Sprite& sprite) { return sprite_of(inside_of(sprite)).row().serial; }

Sprite detail::find_again(const Sprite& gone, std::uint64_t serial) {
    const auto& scene = inside_of(gone).owner;
    Sprite found;
    scene->sprite_places.for_each([&](Id id, const auto& /*place*/) {
        if (scene->find_sprite(id).row().serial == serial) {
            found = make_handle<Sprite>(scene, id);
        }
    });
    return found;
}

bool Sprite::exists() const {
    return inside_.owner && inside_.owner->sprite_places.find(inside_.id) != nullptr;
}

Layer Sprite::layer() const {
    return detail::make_handle<Layer>(inside_.owner, sprite_of(inside_).layer->id);
}

SpriteEvents& Sprite::events() const {
    // A step tells only those of their movements that have extras.
    sprite_of(inside_).extended();
    return inside_.owner->sprite_sides[inside_.id].events;
}

const std::string& Sprite::name() const { return sprite_of(inside_).traits().name; }

void Sprite::set_name(std::string name) const {
    const SpriteRef sprite = sprite_of(inside_);
    sprite.world->indexes_of(*sprite.layer).by_name.relabel(sprite, std::move(name));
}

const std::string& Sprite::type() const { return sprite_of(inside_).traits().type; }

void Sprite::set_type(std::string type) const {
    const SpriteRef sprite = sprite_of(inside_);
    sprite.world->indexes_of(*sprite.layer).by_type.relabel(sprite, std::move(type));
}

Properties& Sprite::properties() const { return sprite_of(inside_).extended().properties; }

Vec2 Sprite::position() const { return sprite_of(inside_).position(); }

void Sprite::set_position(Vec2 position) const {
    if (!inside_.owner || !inside_.owner->inside_step) {
        teleport(position);
        return;
    }
    const SpriteRef sprite = sprite_of(inside_);
    pose_body(sprite, require_finite(position, "a sprite's position"));
    sprite.world->note_start(sprite.kinematics());
    sprite.note_new_bounds();
    if (sprite.world->change(sprite.position(), position) && !sprite.kinematics().plain) {
        note_new_pose(sprite, false);
    }
    sprite.world->gliding = true;
}

void Sprite::teleport(Vec2 position) const {
    const SpriteRef sprite = sprite_of(inside_);
    pose_body(sprite, require_finite(position, "a sprite's position"));
    sprite.note_new_bounds();
    sprite.world->change(sprite.kinematics().previous_position, position);
    sprite.world->change(sprite.position(), position);
    if (!sprite.kinematics().plain) {
        note_new_pose(sprite, true);
    }
}

Vec2 Sprite::drawn_position() const {
    const SpriteRef sprite = sprite_of(inside_);
    return sprite.world->drawn_position(sprite.kinematics());
}

Image Sprite::image() const {
    const SpriteLook& look = sprite_of(inside_).look();
    return look.tile ? inside_.owner->tiles.current_image(look.tile) : look.image;
}

void Sprite::set_image(Image image) const {
    const SpriteRef sprite = sprite_of(inside_);
    sprite.change(&SpriteLook::tile, Tile{});
    sprite.change(&SpriteLook::image, std::move(image));
    if (sprite.extras() != nullptr && sprite.extras()->animator != detail::Id{}) {
        animator().stop();
    }
}

Vec2 Sprite::anchor() const { return sprite_of(inside_).look().anchor; }

void Sprite::set_anchor(Vec2 anchor) const {
    change_pose(inside_, &SpriteLook::anchor, require_finite(anchor, "a sprite's anchor"));
}

Sampling Sprite::sampling() const { return sprite_of(inside_).look().sampling; }
void Sprite::set_sampling(Sampling sampling) const { change(inside_, &SpriteLook::sampling, sampling); }

Vec2 Sprite::scale() const { return sprite_of(inside_).look().scale; }

void Sprite::set_scale(Vec2 scale) const {
    change_pose(inside_, &SpriteLook::scale, require_finite(scale, "a sprite's scale"));
    if (auto* const extras = sprite_of(inside_).extras();
        extras != nullptr && std::exchange(extras->resizing, {})) {
        inside_.owner->tell(inside_.id, &SpriteEvents::resize_complete);
    }
}

Angle Sprite::rotation() const { return sprite_of(inside_).look().rotation; }

void Sprite::set_rotation(Angle rotation) const {
    require_finite(rotation.degrees(), "a sprite's rotation");
    pose_body(sprite_of(inside_), std::nullopt, rotation);
    change_pose(inside_, &SpriteLook::rotation, rotation);
}

Flip Sprite::flip() const { return sprite_of(inside_).look().flip; }
void Sprite::set_flip(Flip flip) const { change_pose(inside_, &SpriteLook::flip, flip); }

Color Sprite::tint() const { return sprite_of(inside_).look().tint; }
void Sprite::set_tint(Color tint) const { change(inside_, &SpriteLook::tint, tint); }

float Sprite::opacity() const { return sprite_of(inside_).look().opacity; }

void Sprite::set_opacity(float opacity) const {
    change(inside_, &SpriteLook::opacity,
           detail::require_in_range(opacity, 0.0F, 1.0F, "a sprite's opacity"));
}

int Sprite::z_order() const { return sprite_of(inside_).look().z_order; }

void Sprite::set_z_order(int z_order) const {
    static_assert(max_z_order == detail::highest_z_order);
    change(inside_, &SpriteLook::z_order,
           detail::require_in_range(z_order, -max_z_order, max_z_order, "a sprite's z-order"));
    sprite_of(inside_).layer->sprites.note_z_order(z_order);
}

Filters Sprite::filters() const { return filters_of(sprite_of(inside_).traits()); }

void Sprite::set_filters(const Filters& filters) const {
    if (const SpriteRef sprite = sprite_of(inside_); filters != filters_of(sprite.traits())) {
        sprite.extended().filters = detail::share_filters(detail::checked(filters));
        note_new_filters(sprite);
    }
}

void Sprite::flash(Color color, Seconds duration) const {
    detail::require_in_range(duration.count(), 0.0, 1e9, "the seconds that a flash takes");
    const SpriteRef sprite = sprite_of(inside_);
    sprite.extended().flashing = {color, {duration}};
    note_new_filters(sprite);
}

BlendMode Sprite::blend_mode() const { return sprite_of(inside_).look().blend_mode; }
void Sprite::set_blend_mode(BlendMode mode) const { change(inside_, &SpriteLook::blend_mode, mode); }

Shader Sprite::shader() const { return sprite_of(inside_).look().shader; }
void Sprite::set_shader(Shader shader) const { change(inside_, &SpriteLook::shader, std::move(shader)); }

bool Sprite::visible() const { return sprite_of(inside_).look().visible; }

void Sprite::set_visible(bool visible) const {
    change(inside_, &SpriteLook::visible, visible);
    for (const Sprite& child : children()) {
        child.set_visible(visible);
    }
}

}  // namespace tethys
