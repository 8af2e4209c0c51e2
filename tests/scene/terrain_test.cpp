#include <map>

#include <tethys/scene/scene.hpp>

#include "support/errors.hpp"
#include "support/grids.hpp"
#include "support/printing.hpp"

namespace tethys::test {
namespace {

/// A set of corners that joins water to sand and sand to grass, but never water to grass.
struct Terrain : testing::Test {
    Terrain() {
        TerrainSet set{.name = "ground", .terrains = {"water", "sand", "grass"}};
        for (const int low : {1, 2}) {
            for (int mask = low == 1 ? 0 : 1; mask < 16; ++mask) {
                TerrainSet::Piece piece;
                std::string corners;
                for (int corner = 0; corner < 4; ++corner) {
                    piece.terrains.at(2 * corner + 1) = static_cast<std::uint8_t>(low + (mask >> corner & 1));
                    corners += "?wsg"[piece.terrains.at(2 * corner + 1)];
                }
                piece.tile = scene.define_tile({.type = corners});
                set.pieces.push_back(piece);
            }
        }
        scene.add_terrain_set(set);
    }

    Layer sea(const Grid& grid) const {
        const Layer layer = scene.add_layer({.grid = grid});
        for (int i = 0; i < 31 * 31; ++i) {
            layer.set_tile({i % 31 - 15, i / 31 - 15}, scene.tile_of_type("wwww"));
        }
        return layer;
    }

    /// Clockwise from the top right.
    std::string corners(const Layer& layer, Cell cell) const {
        return scene.definition(layer.tile(cell)).type;
    }

    Scene scene;
};

TEST_F(Terrain, PaintingACellMendsTheEightAroundIt) {
    const Layer layer = sea({});

    layer.paint_terrain({}, "ground", "sand");

    EXPECT_EQ(corners(layer, {}), "ssss");
    EXPECT_EQ(corners(layer, {0, -1}), "wssw");
    EXPECT_EQ(corners(layer, {1, 0}), "wwss");
    EXPECT_EQ(corners(layer, {-1, 1}), "swww");
    EXPECT_EQ(corners(layer, {2, 0}), "wwww");
}

TEST_F(Terrain, AFlippedTileCountsWithItsCornersFlipped) {
    const Layer layer = sea({});
    // Sand at the top right only, which shows at the bottom right after a quarter turn.
    layer.set_tile({1, 0}, {scene.tile_of_type("swww").id, {.horizontal = true, .diagonal = true}});

    layer.paint_terrain({}, "ground", "sand");

    EXPECT_EQ(corners(layer, {1, 0}), "wsss");
}

TEST_F(Terrain, TwoThatCannotMeetGetAThirdBetweenThem) {
    const Layer layer = sea({});

    layer.paint_terrain({}, "ground", "grass");

    EXPECT_EQ(corners(layer, {1, 0}), "ssgg");
    EXPECT_EQ(corners(layer, {2, 0}), "wwss");
}

TEST_F(Terrain, AfterAnyPaintingTilesAgreeAtEveryCornerOnEveryGrid) {
    Dice dice(1);
    for (const Grid& grid : every_grid(dice)) {
        if (grid.projection() == Projection::hexagonal) {
            continue;
        }
        const Layer layer = sea(grid);
        const std::array names{"water", "sand", "grass"};
        for (int stroke = 0; stroke < 25; ++stroke) {
            layer.paint_terrain({dice.between(-3, 3), dice.between(-3, 3)}, "ground", dice.pick(names));
        }

        // A piece's first corner is the top right of a square, and the right of a diamond.
        std::map<std::pair<float, float>, char> terrain_at;
        for (int i = 0; i < 25 * 25; ++i) {
            const Cell cell{i % 25 - 12, i / 25 - 12};
            const Few<Vec2> outline = grid.cell_outline(cell);
            for (std::size_t corner = 0; corner < 4; ++corner) {
                const Vec2 point = outline[(1 + corner) % 4];
                const char own = corners(layer, cell).at(corner);
                ASSERT_EQ(terrain_at.try_emplace({point.x, point.y}, own).first->second, own)
                    << int(grid.projection()) << cell;
            }
        }
    }
}

TEST_F(Terrain, OtherTilesAndEmptyCellsAreLeftAloneAndWrongNamesAreErrors) {
    const Layer layer = scene.add_layer({});
    layer.set_tile({1, 0}, scene.define_tile({.type = "wall"}));

    layer.paint_terrain({}, "ground", "sand");

    EXPECT_EQ(corners(layer, {1, 0}), "wall");
    EXPECT_FALSE(layer.tile({-1, 0}));
    layer.paint_terrain({}, "ground", "");
    EXPECT_FALSE(layer.tile({}));
    EXPECT_ERROR(layer.paint_terrain({}, "ground", "snad"), not_found, R"(did you mean "sand"?)");
}

}  // namespace
}  // namespace tethys::test
