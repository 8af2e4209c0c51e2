#pragma once

#include <vector>

#include <tethys/core/grid.hpp>

#include "support/dice.hpp"

namespace tethys::test {

/// One grid of every kind, each of a random size and somewhere near the origin.
inline std::vector<Grid> every_grid(Dice& dice) {
    const Size size{dice.between(6, 24), dice.between(6, 24)};
    const int side = dice.between(1, 5);
    std::vector<Grid> grids{Grid::orthogonal(size),          Grid::isometric(size),
                            Grid::isometric_axial(size),     Grid::oblique(size, {side, 0}),
                            Grid::oblique(size, {-side, 0}), Grid::oblique(size, {side, -2})};
    for (const Stagger stagger : {Stagger{false, false}, {false, true}, {true, false}, {true, true}}) {
        grids.push_back(Grid::staggered(size, stagger));
        grids.push_back(Grid::hexagonal(size, side, stagger));
    }
    for (Grid& grid : grids) {
        grid = grid.shifted(Size{dice.between(-9, 9), dice.between(-9, 9)}.to_vec2());
    }
    return grids;
}

}  // namespace tethys::test
