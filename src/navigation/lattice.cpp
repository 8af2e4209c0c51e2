#include "navigation/lattice.hpp"

#include "core/cell_ring.hpp"

namespace tethys::detail {

Lattice::Lattice(const Grid& grid, Wrapping wrapping)
    : projection_(grid.projection()),
      stagger_(grid.stagger()),
      wrapping_(wrapping),
      hexagonal_(projection_ == Projection::hexagonal),
      wraps_(wrapping != Wrapping{}),
      plain_(!wraps_ && (projection_ == Projection::orthogonal || projection_ == Projection::isometric ||
                         projection_ == Projection::oblique)) {
    for (const int line : {0, 1}) {
        std::ranges::transform(ring_around(grid, {line, line}), steps_[line].begin(),
                               [&](Cell cell) { return Cell{cell.column - line, cell.row - line}; });
    }
    if (hexagonal_) {
        sides_ = stagger_.columns ? 0xDD : 0x77;
    }
}

Lattice::Steps Lattice::steps_unwrapped(Cell from, Cell to, bool diagonals) const {
    const int columns = to.column - from.column;
    const int rows = to.row - from.row;
    if (projection_ != Projection::staggered && !hexagonal_) {
        return steps_along(columns, projection_ == Projection::isometric_axial ? rows + columns : rows,
                           diagonals);
    }
    // In half cells along a line.
    const auto place = [this](Cell cell) {
        const bool shifted = (((stagger_.columns ? cell.column : cell.row) & 1) != 0) != stagger_.even;
        return 2 * (stagger_.columns ? cell.row : cell.column) + (shifted ? 1 : 0);
    };
    const int along = place(to) - place(from);
    const int lines = stagger_.columns ? columns : rows;
    return hexagonal_ ? Steps{std::abs(lines) + std::max(0, std::abs(along) - std::abs(lines)) / 2, 0}
                      : steps_along((along + lines) / 2, (along - lines) / 2, diagonals);
}

Lattice::Steps Lattice::steps_on_any_grid(Cell from, Cell to, bool diagonals) const {
    const auto length = [](Steps steps) {
        return std::int64_t{steps.sides} * side_length + std::int64_t{steps.diagonals} * diagonal_length;
    };
    Steps fewest = steps_unwrapped(from, to, diagonals);
    for (int row = -wrapping_.rows; wraps_ && row <= wrapping_.rows; row += std::max(wrapping_.rows, 1)) {
        for (int column = -wrapping_.columns; column <= wrapping_.columns;
             column += std::max(wrapping_.columns, 1)) {
            const Steps steps = steps_unwrapped(from, {to.column + column, to.row + row}, diagonals);
            fewest = length(steps) < length(fewest) ? steps : fewest;
        }
    }
    return fewest;
}

}  // namespace tethys::detail
