#pragma once

#include <bit>

#include <tethys/core/archive.hpp>

#include "world/tiles/tile_grid.hpp"

namespace tethys::detail {

/// A colour for each cell of a layer. They are stored as tiles are, with white as the empty one.
class CellTints {
public:
    static Color color_of(TileCode code) { return std::bit_cast<Color>(~code.bits); }

    const TileGrid& grid() const { return grid_; }

    Color get(Cell cell) const { return color_of(grid_.get(cell)); }
    /// True if that changed anything.
    bool set(Cell cell, Color color);

    /// A load adds to those that it has. With `keeps_own`, it changes only white cells.
    void transfer(Archive& archive, bool keeps_own = false);

private:
    TileGrid grid_;
};

}  // namespace tethys::detail
