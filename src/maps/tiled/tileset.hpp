#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "maps/tiled/loader.hpp"

namespace tethys::detail::tiled {

/// A tileset whose tiles have been defined in a scene.
struct Tileset {
    std::string name{};
    /// The point of a tile object's picture that stands on its position, if the tileset says.
    std::optional<Vec2> object_anchor{};
    Vec2 offset{};
    /// Whether a picture that is drawn at another size keeps its shape, centred.
    bool keeps_aspect = false;
    /// The cell size that its tiles were fitted to. Zero if they are drawn at their own.
    Vec2 drawn_size{};

    /// The tiles that were cut from one picture have consecutive ids in the scene.
    Tile first_cut{};
    std::uint32_t cut_count = 0;
    /// Those of an image collection, whose ids may have gaps.
    std::map<std::uint32_t, Tile> collected{};

    /// Empty if it has no such tile.
    Tile find(std::uint32_t local_id) const;

    /// How much a picture of size `image` is scaled to be drawn in `box`.
    Vec2 scale_into(Vec2 image, Vec2 box) const;
};

/// Reads a <tileset> that is not a reference to a file. `cell_size` is that of the map, for a tileset that
/// is drawn at the size of the grid; zero if there is no map.
Tileset read_tileset(const Element& element, Loader& loader, Vec2 cell_size);

/// Adds the Wang sets of a tileset that has been read to the scene.
void read_terrain_sets(const Element& element, const Tileset& tileset, Loader& loader);

}  // namespace tethys::detail::tiled
