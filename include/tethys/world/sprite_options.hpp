#pragma once

#include <optional>
#include <string>

#include <tethys/core/color.hpp>
#include <tethys/core/math.hpp>
#include <tethys/draw/blend_mode.hpp>
#include <tethys/draw/filters.hpp>
#include <tethys/draw/image.hpp>
#include <tethys/draw/shader.hpp>
#include <tethys/physics/collider.hpp>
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
    /// For the game to find it by.
    std::string name{};
    std::string type{};
    std::optional<Collider> collider{};
    int z_order = 0;
    float opacity = 1.0F;
    Filters filters{};
};

}  // namespace tethys
