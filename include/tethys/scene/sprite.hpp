#pragma once

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/core/math.hpp>
#include <tethys/draw/blend_mode.hpp>
#include <tethys/draw/image.hpp>
#include <tethys/draw/shader.hpp>
#include <tethys/scene/handle.hpp>
#include <tethys/scene/tile.hpp>

namespace tethys {

/// What a new sprite starts with.
struct SpriteOptions {
    Image image{};
    /// In place of an image: one of the scene's tiles, with its animation.
    Tile tile{};
    Vec2 position{};
    /// In pixels a second.
    Vec2 velocity{};
    /// The point of the image that stands on `position`, from (0, 0) at its top left to (1, 1). By
    /// default its feet.
    Vec2 anchor{0.5F, 1.0F};
    Vec2 scale{1.0F, 1.0F};
    Angle rotation{};
    Flip flip{};
    Color tint = colors::white;
    Sampling sampling = Sampling::nearest;
    /// `normal` takes that of its layer.
    BlendMode blend_mode = BlendMode::normal;
    bool visible = true;
    Shader shader{};
};

/// A handle to an image that moves freely in a layer. Copies name the same sprite.
///
/// Once the sprite, its layer or its scene is gone, every call but `exists` and `remove` throws.
class Sprite {
public:
    Sprite() = default;

    bool exists() const;
    void remove() const;

    /// Where it is after the latest step.
    Vec2 position() const;

    /// Inside a fixed step, frames show it gliding there. At any other time it jumps.
    void set_position(Vec2 position) const;

    /// Moves it without gliding.
    void teleport(Vec2 position) const;

    /// Where frames show it, between the last two steps.
    Vec2 drawn_position() const;

    /// Each fixed step moves the sprite by this, in pixels a second.
    Vec2 velocity() const;
    void set_velocity(Vec2 velocity) const;

    Image image() const;
    void set_image(Image image) const;

    Vec2 anchor() const;
    void set_anchor(Vec2 anchor) const;

    Sampling sampling() const;
    void set_sampling(Sampling sampling) const;

    Vec2 scale() const;
    void set_scale(Vec2 scale) const;

    Angle rotation() const;
    void set_rotation(Angle rotation) const;

    Flip flip() const;
    void set_flip(Flip flip) const;

    Color tint() const;
    void set_tint(Color tint) const;

    BlendMode blend_mode() const;
    void set_blend_mode(BlendMode mode) const;

    Shader shader() const;
    void set_shader(Shader shader) const;

    bool visible() const;
    void set_visible(bool visible) const;

    bool operator==(const Sprite&) const = default;

private:
    friend detail::SceneAccess;

    detail::SceneHandle handle_;
};

}  // namespace tethys
