#pragma once

#include <tethys/core/geometry.hpp>

namespace tethys {

/// Where the cells of a layer lie.
class Grid {
public:
    /// No cell is further than this from cell (0, 0), along either axis.
    static constexpr int max_cell = 1'000'000;

    /// Squares of 16 pixels.
    Grid() = default;

    static Grid orthogonal(Size cell_size);

    Size cell_size() const { return cell_size_; }

    /// The upright box around a cell.
    Rect cell_bounds(Cell cell) const;

    /// The cell that holds `point`.
    Cell cell_at(Vec2 point) const;

    bool operator==(const Grid&) const = default;

private:
    Size cell_size_{16, 16};
};

}  // namespace tethys
