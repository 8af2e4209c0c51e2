#include "support/errors.hpp"
#include "support/scenes.hpp"
#include "world/tiles/tile_store.hpp"

namespace tethys::test {
namespace {

TEST(Tiles, AreKeptAtNegativeAndDistantCells) {
    const Scene scene;
    const Layer layer = scene.add_layer({});
    Tile tile = scene.define_tile({.type = "wall"});
    tile.flip.vertical = true;

    for (const Cell cell : {Cell{-1, -17}, Cell{Grid::max_cell, -Grid::max_cell}}) {
        layer.set_tile(cell, tile);
        EXPECT_EQ(layer.tile(cell), tile);
    }
    EXPECT_EQ(scene.definition(layer.tile({-1, -17})).type, "wall");
    EXPECT_FALSE(layer.tile({15, 15}));
    EXPECT_ERROR(layer.set_tile({}, Tile{2}), invalid_argument, "tile 2 is not defined");
    EXPECT_ERROR(layer.set_tile({Grid::max_cell + 1, 0}, tile), invalid_argument, "column must be from");
}

TEST(Tiles, AnEditDoesNotReachAFrameThatIsAlreadyRecorded) {
    const Scene scene;
    const Layer layer = scene.add_layer({.grid = Grid::orthogonal({1, 1})});
    const Image image(picture("a"));
    layer.set_tile({}, scene.define_tile({.image = image}));
    Canvas canvas({1, 1});
    View({0, 0, 1, 1}).draw(scene, canvas);
    const DisplayList recorded = canvas.finish();

    image.replace(picture("b"));
    EXPECT_EQ(text_of(part_of(scene, {0, 0, 1, 1})), "b");
    layer.set_tile({}, scene.define_tile({.image = Image(picture("c"))}));
    EXPECT_EQ(text_of(part_of(scene, {0, 0, 1, 1})), "c");

    EXPECT_EQ(text_of(rendered(recorded)), "a");
}

// Blocks, culling and skipping what is hidden are all meant to be invisible. Below half their size,
// tiles are smoothed.
TEST(Tiles, LookLikeTheirImagesDrawnOneByOne) {
    for (int seed = 0; seed < 60; ++seed) {
        Dice dice(seed);
        const Size cell{dice.between(2, 9), dice.between(2, 9)};
        const bool solid = dice.one_in(2);
        const Scene scene;
        scene.set_background(dice.color());
        const Layer layer = scene.add_layer({.grid = Grid::orthogonal(cell)});
        std::vector<Tile> tiles(solid ? 0 : 3);
        for (int i = 0; i < 4; ++i) {
            const Size size = solid ? cell : Size{dice.between(1, 20), dice.between(1, 20)};
            const Size offset = solid ? Size{} : Size{dice.between(-6, 6), dice.between(-6, 6)};
            tiles.push_back(
                scene.define_tile({.image = Image(noise(dice, size, solid)), .offset = offset.to_vec2()}));
        }
        View view({0, 0, 150, 130});
        view.camera().set_zoom(static_cast<float>(dice.between(4, 24)) / 8.0F);
        view.camera().set_position(dice.point(-60.0F, 60.0F));

        const Bitmap expected = drawn({150, 130}, [&](Canvas& canvas) {
            canvas.fill_rect({0.0F, 0.0F, 150.0F, 130.0F}, scene.background());
            canvas.translate(view.to_screen({}));
            canvas.scale({view.camera().zoom(), view.camera().zoom()});
            for (int i = 0; i < 66 * 66; ++i) {
                const Cell at{i % 66 - 33, i / 66 - 33};
                Tile tile = dice.one_in(3000) ? Tile{} : dice.pick(tiles);
                tile.flip = {dice.one_in(3), dice.one_in(3), !solid && dice.one_in(3)};
                layer.set_tile(at, tile);
                const TileDefinition& art = scene.definition(tile);
                const Vec2 foot = Size{at.column * cell.width, (at.row + 1) * cell.height}.to_vec2();
                canvas.draw_image(art.image,
                                  {.position = foot + art.offset, .anchor = {0.0F, 1.0F}, .flip = tile.flip});
            }
        });

        ASSERT_TRUE(same_pixels(seen_through(view, scene), expected)) << "seed " << seed;
    }
}

TEST(Tiles, ABlockIsFreedWithItsLastTileUnlessTheMapHadIt) {
    const detail::TileCode wall = detail::TileCode::make(1, {}, 0);
    detail::TileStore store;
    store.set({-1, 0}, wall);
    store.keep_as_original();

    for (int column = 0; column < 1000; ++column) {
        store.set({column, 0}, wall);
        store.set({column - 1, 0}, {});
    }

    EXPECT_EQ(store.block_count(), 2U);
    EXPECT_EQ(store.get({999, 0}), wall);
    EXPECT_EQ(store.original({-1, 0}), wall);
}

}  // namespace
}  // namespace tethys::test
