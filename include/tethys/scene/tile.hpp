#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/core/time.hpp>
#include <tethys/draw/image.hpp>
#include <tethys/scene/shape.hpp>

namespace tethys {

/// What a cell holds: one of its scene's tile definitions, perhaps flipped. `Tile{}` is nothing.
struct Tile {
    std::uint32_t id = 0;
    Flip flip{};
    /// For hexagons: after the flips, it turns clockwise by 60 degrees this many times, from 0 to 5.
    std::uint8_t sixth_turns = 0;

    explicit operator bool() const { return id != 0; }
    bool operator==(const Tile&) const = default;
};

void transfer(Archive& archive, Tile& tile);

struct TileFrame {
    Image image{};
    /// As in Tiled, zero ends the animation on this frame.
    Seconds duration{0.1};
};

/// A part of a tile that things can hit.
struct CollisionShape {
    /// In the pixels of the tile's image, from its top left corner.
    Shape shape{};
    std::string type{};
    Properties properties{};
};

/// One kind of tile.
struct TileDefinition {
    /// Its bottom left corner stands on its cell's anchor, so a large one overhangs upward and to the right.
    Image image{};
    /// Shifts the image from there.
    Vec2 offset{};
    /// The size at which it is drawn. Zero means the image's own.
    Vec2 size{};
    /// Shown in turn, over and over, in place of `image` and at its size.
    std::vector<TileFrame> animation{};
    std::vector<CollisionShape> collision_shapes{};
    /// Tiled's "class".
    std::string type{};
    Properties properties{};
    /// Where it came from, for `Scene::tile`.
    std::string tileset{};
    int id_in_tileset = 0;
};

/// Tiles that join up, labelled with the terrain at their edges and corners; what Tiled calls a Wang set.
struct TerrainSet {
    struct Piece {
        Tile tile{};
        /// Clockwise: the top edge, the top right corner, the right edge, and so on. Each is a place in
        /// `terrains`, counted from 1; 0 is none.
        std::array<std::uint8_t, 8> terrains{};
        /// How likely it is among pieces that fit equally well.
        float weight = 1.0F;
    };

    std::string name{};
    std::vector<std::string> terrains{};
    std::vector<Piece> pieces{};
};

}  // namespace tethys
