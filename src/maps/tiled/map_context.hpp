#pragma once

#include <optional>
#include <set>

#include <tethys/core/transform.hpp>

#include "maps/tiled/loader.hpp"
#include "maps/tiled/tile_numbering.hpp"

namespace tethys::detail::tiled {

/// What the readers of one map's layers share.
struct MapContext {
    Loader& loader;
    Grid grid{};
    /// In cells. An infinite map has none.
    std::optional<Size> size{};
    std::set<int> object_ids{};
    /// From the positions that objects have in the file to the world.
    Transform object_projection{};
    TileNumbering numbering{};
};

/// The grid and the projection of objects that a <map> describes, when it stands at `position`.
void read_projection(const Element& root, Vec2 position, MapContext& map);

/// The part of the world that Tiled gives to a rectangle of cells.
Rect bounds_of_cells(const Grid& grid, const PixelRect& cells);

/// Fills `layer` from a <layer>.
void read_tiles(const Element& element, const Layer& layer, MapContext& map);

/// Adds the markers and sprites of an <objectgroup>, shifted by `offset`.
void read_objects(const Element& element, const Layer& layer, Vec2 offset, MapContext& map);

}  // namespace tethys::detail::tiled
