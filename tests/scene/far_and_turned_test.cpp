// Tiles under tints, from afar, and through a camera that is turned.

#include "scene/stage.hpp"
#include "support/each_renderer.hpp"

namespace tethys::test {
namespace {

std::vector<Grid> all_grids() {
    return {Grid::orthogonal({16, 16}), Grid::isometric({16, 8}), Grid::staggered({16, 8}, {}),
            Grid::hexagonal({16, 16}, 8, {true})};
}

/// Three kinds of tile on 40x40 cells.
struct RandomMap {
    explicit RandomMap(const Grid& grid, Wrapping wrapping = {})
        : layer(scene.add_layer({.grid = grid, .wrapping = wrapping})) {
        for (Tile& tile : tiles) {
            tile = scene.define_tile({Image(noise(dice, grid.cell_size(), dice.one_in(2)))});
        }
        for (int index = 0; index < 40 * 40; ++index) {
            layer.set_tile({index % 40, index / 40}, dice.pick(tiles));
        }
    }

    Cell any_cell() { return {dice.between(0, 39), dice.between(0, 39)}; }

    Dice dice{1};
    Scene scene;
    Layer layer;
    std::array<Tile, 3> tiles;
};

using CellTints = Stage;

TEST_F(CellTints, ColourWhicheverTileIsInTheCell) {
    layer.set_grid(Grid::orthogonal({1, 1}));
    const Tile white = scene.define_tile({Image(Bitmap({1, 1}, colors::white))});
    layer.set_cell_tint({1, 0}, ink('a'));
    layer.set_cell_tint({2, 0}, colors::transparent);
    layer.set_cell_tint({3, 0}, colors::black);
    for (int column = 1; column < 4; ++column) {
        layer.set_tile({column, 0}, white);
    }
    EXPECT_EQ(shown(), ".a.#");
    EXPECT_EQ(layer.cell_tint({1, 0}), ink('a'));
    EXPECT_EQ(layer.cell_tint({-500, 9}), colors::white);
}

TEST(CellTint, AnInvisibleOneLooksLikeNoTileOnEveryGrid) {
    for (const Grid& grid : all_grids()) {
        RandomMap tinted(grid);
        const RandomMap erased(grid);
        for (int count = 0; count < 40; ++count) {
            const Cell first = tinted.any_cell();
            for (int index = 0, columns = tinted.dice.between(1, 20); index < 3 * columns; ++index) {
                const Cell cell{first.column + index % columns, first.row + index / columns};
                tinted.layer.set_cell_tint(cell, colors::transparent);
                erased.layer.set_tile(cell, {});
            }
        }
        EXPECT_TRUE(same_pixels(part_of(tinted.scene, {-100, 0, 500, 400}),
                                part_of(erased.scene, {-100, 0, 500, 400})));
    }
}

Bitmap from_afar(const Scene& scene, float zoom, Size size = {90, 70}) {
    View view({0, 0, size.width, size.height});
    view.camera().set_zoom(zoom);
    view.camera().set_position(size.to_vec2() / zoom / 2.0F);
    return seen_through(view, scene);
}

TEST(FarView, ShowsTheMeanColourOfEachTileAtAnyZoom) {
    const Scene scene;
    const Layer layer = scene.add_layer({.wrapping = {1, 1}});
    Bitmap checks({16, 16}, colors::black);
    for (int index = 0; index < 128; ++index) {
        checks.set(2 * index % 16 + index / 8 % 2, index / 8, colors::white);
    }
    layer.set_tile({}, scene.define_tile({Image(checks)}));
    for (const float zoom : {0.4F, 0.25F, 0.19F, 0.125F, 0.07F, 0.03F}) {
        EXPECT_EQ(count_differences(from_afar(scene, zoom, {300, 9}), Bitmap({300, 9}, {128, 128, 128}), 1),
                  0)
            << zoom;
    }
}

TEST(FarView, PutsEachCellWhereItIs) {
    const Scene scene;
    const Layer layer = scene.add_layer({});
    layer.set_tile({1, 0}, scene.define_tile({Image(Bitmap({16, 16}, ink('a')))}));
    layer.set_tile({2, 1}, scene.define_tile({Image(Bitmap({16, 16}, colors::white))}));
    layer.set_cell_tint({2, 1}, ink('b'));
    EXPECT_EQ(text_of(from_afar(scene, 1.0F / 16.0F, {4, 2})), ".a../..b.");
}

TEST(FarView, AfterEditsIsAsIfItWereDrawnAnew) {
    for (const Grid& grid : all_grids()) {
        for (const Wrapping wrapping : {Wrapping{}, Wrapping{40, 40}}) {
            RandomMap seen(grid, wrapping);
            RandomMap unseen(grid, wrapping);
            const auto edit = [](RandomMap& map) {
                map.layer.set_tile(map.any_cell(), map.dice.one_in(2) ? Tile{} : map.dice.pick(map.tiles));
                map.layer.set_cell_tint(map.any_cell(), map.dice.color());
                if (map.dice.one_in(8)) {
                    map.scene.definition(map.tiles[0]).image.replace(noise(map.dice, {9, 9}, true));
                }
            };
            for (int turn = 0; turn < 8; ++turn) {
                edit(seen);
                edit(unseen);
                from_afar(seen.scene, 0.1F);
            }
            EXPECT_TRUE(same_pixels(from_afar(seen.scene, 0.1F), from_afar(unseen.scene, 0.1F)));
        }
    }
}

struct TurnedCamera : testing::Test {
    TurnedCamera() { view.camera().set_position({320, 320}); }

    RandomMap map{Grid::orthogonal({16, 16})};
    View view{{0, 0, 64, 64}};
    Camera& camera = view.camera();
};

TEST_F(TurnedCamera, AQuarterTurnClockwiseShowsWhatWasOnTheRightAtTheTop) {
    for (int count = 0; count < 2000; ++count) {
        map.layer.set_tile(map.any_cell(),
                           {map.tiles[0].id, {map.dice.one_in(2), map.dice.one_in(2), map.dice.one_in(2)}});
    }
    map.layer.add_sprite({.image = Image(picture("ab/cd")), .position = {330, 310}});
    map.layer.set_backdrop({Image(picture("xy/zw")), true, true});
    const Bitmap level = seen_through(view, map.scene);
    Bitmap expected({64, 64});
    for (int index = 0; index < 64 * 64; ++index) {
        expected.row(63 - index % 64)[index / 64] = level.row(index / 64)[index % 64];
    }

    camera.set_rotation(Angle::from_degrees(90));

    EXPECT_TRUE(same_pixels(seen_through(view, map.scene), expected));
}

TEST_F(TurnedCamera, TilesLeaveNoGapAndNoOverlapAndReadNoNeighbour) {
    const Image sheet(Bitmap({48, 48}, ink('x')));
    const Color glass{255, 255, 255, 128};
    sheet.update(16, 16, Bitmap({16, 16}, glass));
    const Scene scene;
    scene.add_layer({.wrapping = {3, 1}});
    for (int column = 0; column < 3; ++column) {
        scene.layers()[0].set_tile({column, 0}, scene.define_tile({sheet.region({16, 16, 16, 16})}));
    }
    for (int trial = 0; trial < 100; ++trial) {
        camera.set_zoom(map.dice.between(0.5F, 9.0F));
        camera.set_position(map.dice.point(-9000, 9000));
        camera.set_rotation(Angle::from_degrees(trial < 8 ? 45.0F * static_cast<float>(trial)
                                                          : map.dice.between(0.0F, 360.0F)));
        ASSERT_TRUE(same_pixels(seen_through(view, scene), Bitmap({64, 64}, glass))) << trial;
    }
}

TEST_F(TurnedCamera, PointsOfTheScreenAndOfTheWorldAgreeWithThePicture) {
    camera.set_zoom(2);
    camera.set_rotation(Angle::from_degrees(90));
    EXPECT_LT((view.to_screen({330, 320}) - Vec2{32, 12}).length(), 1e-3F);
    EXPECT_LT((view.to_world({32, 12}) - Vec2{330, 320}).length(), 1e-3F);
    EXPECT_EQ(view.cell_at(map.layer, {33, 0}), (Cell{21, 20}));
}

TEST_F(TurnedCamera, StaysInsideItsBoundsWithAllItsCorners) {
    camera.set_bounds(Rect{0, 0, 640, 640});
    camera.set_position({});
    camera.set_rotation(Angle::from_degrees(45));
    EXPECT_NEAR(camera.position().x, 32 * std::sqrt(2.0), 1e-3);
    EXPECT_NEAR(camera.visible_area().width, 64 * std::sqrt(2.0), 1e-3);
}

TEST_F(TurnedCamera, ItsDeadZoneTurnsWithIt) {
    const Sprite hero = map.layer.add_sprite({.position = {320, 320}});
    camera.set_rotation(Angle::from_degrees(90));
    camera.follow(hero, {.smoothing = 0, .dead_zone = {-20, 0, 40, 0}});
    hero.teleport({330, 350});
    view.update(map.scene, 1s);
    EXPECT_LT((camera.position() - Vec2{330, 330}).length(), 1e-3F);
}

}  // namespace
}  // namespace tethys::test
