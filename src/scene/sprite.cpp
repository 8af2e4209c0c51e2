#include <tethys/core/error.hpp>
#include <tethys/scene/sprite.hpp>

#include "core/checks.hpp"
#include "scene/scene_state.hpp"

namespace tethys {

using detail::require_finite;
using detail::SceneHandle;
using detail::SpriteData;

detail::SpritePlace detail::place_of(const SceneHandle& sprite) {
    const SpritePlace* const place = sprite.scene ? sprite.scene->sprite_places.find(sprite.id) : nullptr;
    if (!place) {
        throw Error(ErrorCode::stale_handle,
                    sprite.scene ? "this sprite is gone: it, its layer or its scene was removed"
                                 : "this sprite handle is empty: get one from add_sprite");
    }
    return *place;
}

namespace {

SpriteData& data_of(const SceneHandle& sprite) {
    const auto [layer, index] = detail::place_of(sprite);
    return layer->sprites[index];
}

template <class Value>
void change(const SceneHandle& sprite, Value SpriteOptions::* field, Value value) {
    SpriteData& data = data_of(sprite);
    sprite.scene->change(data.*field, std::move(value));
}

}  // namespace

bool Sprite::exists() const {
    return handle_.scene && handle_.scene->sprite_places.find(handle_.id) != nullptr;
}

void Sprite::remove() const {
    if (exists()) {
        handle_.scene->remove_sprite(detail::place_of(handle_));
    }
}

Vec2 Sprite::position() const { return data_of(handle_).position; }

void Sprite::set_position(Vec2 position) const {
    if (handle_.scene && handle_.scene->inside_step) {
        change(handle_, &SpriteOptions::position, require_finite(position, "a sprite's position"));
    } else {
        teleport(position);
    }
}

void Sprite::teleport(Vec2 position) const {
    change(handle_, &SpriteOptions::position, require_finite(position, "a sprite's position"));
    handle_.scene->change(data_of(handle_).previous_position, position);
}

Vec2 Sprite::drawn_position() const {
    const SpriteData& data = data_of(handle_);
    return handle_.scene->drawn_position(data);
}

Vec2 Sprite::velocity() const { return data_of(handle_).velocity; }

void Sprite::set_velocity(Vec2 velocity) const {
    data_of(handle_).velocity = require_finite(velocity, "a sprite's velocity");
}

Image Sprite::image() const {
    const SpriteData& data = data_of(handle_);
    return data.tile ? handle_.scene->tiles.current_image(data.tile) : data.image;
}

void Sprite::set_image(Image image) const {
    change(handle_, &SpriteOptions::tile, Tile{});
    change(handle_, &SpriteOptions::image, std::move(image));
}

Vec2 Sprite::anchor() const { return data_of(handle_).anchor; }

void Sprite::set_anchor(Vec2 anchor) const {
    change(handle_, &SpriteOptions::anchor, require_finite(anchor, "a sprite's anchor"));
}

Sampling Sprite::sampling() const { return data_of(handle_).sampling; }
void Sprite::set_sampling(Sampling sampling) const { change(handle_, &SpriteOptions::sampling, sampling); }

Vec2 Sprite::scale() const { return data_of(handle_).scale; }

void Sprite::set_scale(Vec2 scale) const {
    change(handle_, &SpriteOptions::scale, require_finite(scale, "a sprite's scale"));
}

Angle Sprite::rotation() const { return data_of(handle_).rotation; }

void Sprite::set_rotation(Angle rotation) const {
    require_finite(rotation.degrees(), "a sprite's rotation");
    change(handle_, &SpriteOptions::rotation, rotation);
}

Flip Sprite::flip() const { return data_of(handle_).flip; }
void Sprite::set_flip(Flip flip) const { change(handle_, &SpriteOptions::flip, flip); }

Color Sprite::tint() const { return data_of(handle_).tint; }
void Sprite::set_tint(Color tint) const { change(handle_, &SpriteOptions::tint, tint); }

BlendMode Sprite::blend_mode() const { return data_of(handle_).blend_mode; }
void Sprite::set_blend_mode(BlendMode mode) const { change(handle_, &SpriteOptions::blend_mode, mode); }

Shader Sprite::shader() const { return data_of(handle_).shader; }
void Sprite::set_shader(Shader shader) const { change(handle_, &SpriteOptions::shader, std::move(shader)); }

bool Sprite::visible() const { return data_of(handle_).visible; }
void Sprite::set_visible(bool visible) const { change(handle_, &SpriteOptions::visible, visible); }

}  // namespace tethys
