#pragma once

#include <string>

#include <tethys/core/geometry.hpp>
#include <tethys/core/math.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/scene/layer.hpp>
#include <tethys/scene/shape.hpp>
#include <tethys/scene/sprite.hpp>

namespace tethys {

/// A named place or area in a scene; what Tiled calls an object.
struct Marker {
    int id = 0;
    std::string name{};
    /// Tiled's "class".
    std::string type{};
    /// In the world: the point that Tiled gives as its position, and that it turns about.
    Vec2 position{};
    /// As Tiled gives it, before any projection.
    Vec2 size{};
    Angle rotation{};
    /// In the world.
    Shape shape{};
    bool visible = true;
    Properties properties{};
    /// The layer that it came from.
    Layer layer{};
    /// For a tile object, its tile and the sprite that shows it.
    Tile tile{};
    Sprite sprite{};
    /// For a text object, its text and the block that shows it.
    std::string text{};
    TextBlock text_block{};
};

void transfer(Archive& archive, Marker& marker);

}  // namespace tethys
