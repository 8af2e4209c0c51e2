#pragma once

#include <cstdint>
#include <string>

#include <tethys/core/geometry.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/draw/image.hpp>

namespace tethys {

/// What a cell holds: one of its scene's tile definitions, perhaps flipped. `Tile{}` is nothing.
struct Tile {
    std::uint32_t id = 0;
    Flip flip{};

    explicit operator bool() const { return id != 0; }
    bool operator==(const Tile&) const = default;
};

/// One kind of tile.
struct TileDefinition {
    /// Its bottom left corner stands on its cell's, so a large one reaches up and to the right.
    Image image{};
    /// Shifts the image from there.
    Vec2 offset{};
    /// Tiled's "class".
    std::string type{};
    Properties properties{};
};

}  // namespace tethys
