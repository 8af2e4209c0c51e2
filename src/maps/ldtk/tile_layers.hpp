#pragma once

#include "maps/ldtk/tile_stack.hpp"

namespace tethys::detail::ldtk {

/// Adds the values and the tiles of one level's layer. `level` is where that level lies in the stack's
/// layers, and `first_cell` the cell that the layer starts at.
void read_tile_layer(const JsonField& layer, const Rect& level, Cell first_cell, TileStack& stack,
                     Loader& loader);

}  // namespace tethys::detail::ldtk
