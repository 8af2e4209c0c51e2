#include <algorithm>

#include "support/errors.hpp"
#include "support/grids.hpp"
#include "support/printing.hpp"

namespace tethys::test {
namespace {

/// The distance from `point` to the nearest edge of a clockwise convex outline; negative outside it.
float depth_inside(const Few<Vec2>& outline, Vec2 point) {
    float depth = 1e9F;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 edge = outline[(i + 1) % outline.size()] - outline[i];
        const Vec2 offset = point - outline[i];
        depth = std::min(depth, (edge.x * offset.y - edge.y * offset.x) / edge.length());
    }
    return depth;
}

std::ptrdiff_t shared_corners(const Grid& grid, Cell a, Cell b) {
    const Few<Vec2> theirs = grid.cell_outline(b);
    return std::ranges::count_if(grid.cell_outline(a),
                                 [&](Vec2 corner) { return std::ranges::count(theirs, corner) > 0; });
}

TEST(Grid, CellsLieWhereTiledPutsThem) {
    EXPECT_EQ(Grid::orthogonal({8, 6}).cell_bounds({-1, 2}), (Rect{-8.0F, 12.0F, 8.0F, 6.0F}));
    EXPECT_EQ(Grid::isometric({8, 4}).cell_outline({3, 1})[0], (Vec2{8.0F, 8.0F}));
    EXPECT_EQ(Grid::isometric_axial({8, 4}).cell_bounds({2, 1}).position(), (Vec2{20.0F, 2.0F}));
    EXPECT_EQ(Grid::staggered({9, 5}).cell_bounds({1, 1}), (Rect{12.0F, 2.0F, 8.0F, 4.0F}));
    EXPECT_EQ(Grid::hexagonal({14, 12}, 6).cell_bounds({0, -1}).position(), (Vec2{7.0F, -9.0F}));
    EXPECT_EQ(Grid::hexagonal({14, 12}, 6, {.columns = true, .even = true}).cell_bounds({2, 0}).position(),
              (Vec2{20.0F, 6.0F}));
    EXPECT_EQ(Grid::oblique({8, 6}, {-3, 1}).tile_anchor({2, 1}), (Vec2{10.0F, 14.0F}));
}

TEST(Grid, ACellsCentrePicksThatCell) {
    for (int seed = 0; seed < 100; ++seed) {
        Dice dice(seed);
        for (const Grid& grid : every_grid(dice)) {
            const int far = dice.one_in(2) ? 9 : 50'000;
            const Cell cell{dice.between(-far, far), dice.between(-far, far)};

            ASSERT_EQ(grid.cell_at(grid.cell_center(cell)), cell)
                << "seed " << seed << ", kind " << int(grid.projection());
        }
    }
}

TEST(Grid, EveryPointLiesInTheOutlineOfTheCellThatItPicks) {
    for (int seed = 0; seed < 30; ++seed) {
        Dice dice(seed);
        for (const Grid& grid : every_grid(dice)) {
            for (int trial = 0; trial < 50; ++trial) {
                const Vec2 point = dice.point(-200.0F, 200.0F);

                ASSERT_GT(depth_inside(grid.cell_outline(grid.cell_at(point)), point), -1e-3F)
                    << "seed " << seed << ", kind " << int(grid.projection()) << ", " << point;
            }
        }
    }
}

TEST(Grid, NeighboursAreExactlyTheCellsThatTouch) {
    for (int seed = 0; seed < 10; ++seed) {
        Dice dice(seed);
        for (const Grid& grid : every_grid(dice)) {
            const Cell cell{dice.between(-9, 9), dice.between(-9, 9)};
            std::vector<Cell> by_edge;
            std::vector<Cell> by_corner;
            for (int i = 0; i < 49; ++i) {
                const Cell other{cell.column + i % 7 - 3, cell.row + i / 7 - 3};
                const auto shared = other == cell ? 0 : shared_corners(grid, cell, other);
                by_edge.insert(by_edge.end(), shared == 2 ? 1 : 0, other);
                by_corner.insert(by_corner.end(), shared > 0 ? 1 : 0, other);
            }

            EXPECT_TRUE(std::ranges::is_permutation(grid.neighbors(cell), by_edge)) << int(grid.projection());
            EXPECT_TRUE(std::ranges::is_permutation(grid.neighbors(cell, true), by_corner))
                << int(grid.projection());
        }
    }
}

TEST(Grid, AnImpossibleOneIsRefused) {
    EXPECT_ERROR(Grid::orthogonal({0, 8}), invalid_argument, "a cell's width must be from 1");
    EXPECT_ERROR(Grid::hexagonal({8, 8}, 9), invalid_argument, "side must be from 0 to 8");
    EXPECT_ERROR(Grid::oblique({8, 8}, {8, 8}), invalid_argument, "folds the cells flat");
}

}  // namespace
}  // namespace tethys::test
