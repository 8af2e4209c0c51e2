#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include <tethys/core/grid.hpp>

#include "world/wrapping.hpp"

namespace tethys::detail {

/// How the cells of a grid lie to each other, in whole numbers. Directions count clockwise from 0 to 7, and a
/// set of them is a byte.
class Lattice {
public:
    /// The lengths of a step across an edge and of one across a corner. Their ratio is the root of two to
    /// within a twenty-thousandth.
    static constexpr std::uint32_t side_length = 70;
    static constexpr std::uint32_t diagonal_length = 99;

    Lattice() = default;
    Lattice(const Grid& grid, Wrapping wrapping);

    static int opposite(int direction) { return (direction + 4) % 8; }

    /// Those that cross an edge.
    std::uint8_t sides() const { return sides_; }
    std::uint8_t moves(bool diagonals) const { return diagonals && !hexagonal_ ? 0xFF : sides_; }
    bool is_side(int direction) const { return (sides_ >> direction & 1) != 0; }

    /// On a layer that wraps, it may lie beyond the edge.
    Cell neighbor(Cell cell, int direction) const {
        const Cell step = steps_[(stagger_.columns ? cell.column : cell.row) & 1][direction];
        return {cell.column + step.column, cell.row + step.row};
    }
    Cell stored(Cell cell) const { return wraps_ ? wrapped(cell, wrapping_) : cell; }
    bool wraps() const { return wraps_; }

    struct Steps {
        int sides;
        int diagonals;
    };
    /// The fewest between two stored cells on an open grid.
    Steps steps_between(Cell from, Cell to, bool diagonals) const {
        return plain_ ? steps_along(to.column - from.column, to.row - from.row, diagonals)
                      : steps_on_any_grid(from, to, diagonals);
    }

    bool operator==(const Lattice&) const = default;

private:
    static Steps steps_along(int one_axis, int other_axis, bool diagonals) {
        const int shared = diagonals ? std::min(std::abs(one_axis), std::abs(other_axis)) : 0;
        return {std::abs(one_axis) + std::abs(other_axis) - 2 * shared, shared};
    }
    Steps steps_unwrapped(Cell from, Cell to, bool diagonals) const;
    Steps steps_on_any_grid(Cell from, Cell to, bool diagonals) const;

    /// For cells in even lines, and in odd ones.
    std::array<std::array<Cell, 8>, 2> steps_{};
    Projection projection_ = Projection::orthogonal;
    Stagger stagger_{};
    Wrapping wrapping_{};
    std::uint8_t sides_ = 0x55;
    bool hexagonal_ = false;
    bool wraps_ = false;
    /// Its columns and rows are its axes, and it does not wrap.
    bool plain_ = true;
};

}  // namespace tethys::detail
