#pragma once

#include <array>

#include <tethys/core/grid.hpp>

namespace tethys::detail {

/// The eight cells around one, clockwise, in the order of a Wang id: those at even places share an edge,
/// and the others a corner. Hexagons count as staggered diamonds, as they do for Tiled's terrains.
std::array<Cell, 8> ring_around(const Grid& grid, Cell cell);

}  // namespace tethys::detail
