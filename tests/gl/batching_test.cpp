// What frames cost the driver.

#include <tethys/scene/view.hpp>

#include "support/each_renderer.hpp"
#include "support/grids.hpp"

namespace tethys::test {
namespace {

struct Batching : testing::Test {
    Batching() { view.camera().set_position({}); }

    /// Draws, and checks the picture.
    GlStatistics draw(int allowed_differences = 0) {
        Canvas canvas({view.target_rect().width, view.target_rect().height});
        view.draw(scene, canvas);
        const DisplayList list = canvas.finish();
        EXPECT_LE(count_differences(rendered_by(renderer, list), rendered(list), 0), allowed_differences);
        return renderer.statistics();
    }

    Layer add_tiles(const LayerOptions& options, int side, const std::vector<Image>& images) {
        const Layer layer = scene.add_layer(options);
        std::vector<Tile> tiles;
        std::ranges::transform(images, std::back_inserter(tiles),
                               [&](const Image& image) { return scene.define_tile({.image = image}); });
        for (int i = 0; i < side * side; ++i) {
            layer.set_tile({i % side, i / side},
                           {dice.pick(tiles).id, {dice.one_in(2), dice.one_in(2), dice.one_in(2)}});
        }
        return layer;
    }

    Image art(int side) { return Image(noise(dice, {side, side}, true)); }

    Dice dice{1};
    GlRenderer renderer;
    Scene scene;
    View view{{0, 0, 200, 160}};
};

TEST_F(Batching, SpritesOfManyPicturesAreOneDrawCallAndOneUploadEach) {
    const Layer layer = scene.add_layer({});
    for (int i = 0; i < 500; ++i) {
        layer.add_sprite({.image = art(dice.between(1, 20)), .position = dice.point(-70.0F, 70.0F)});
    }

    const GlStatistics first = draw();

    EXPECT_EQ(first.draw_calls, 1);
    EXPECT_EQ(first.images_uploaded, 500);
    EXPECT_EQ(draw().images_uploaded, 0);
}

TEST_F(Batching, LongRunsOfSpritesDrawRightWhateverTheirTexturesFlipsAndClip) {
    for (const int large_count : {0, 11}) {
        std::vector<Image> images{art(5), art(9), art(30).region({3, 4, 11, 7})};
        for (int i = 0; i < large_count; ++i) {
            images.push_back(Image(Bitmap({1030, 6}, ink(static_cast<char>('a' + i)))).region({7, 1, 8, 4}));
        }
        Canvas canvas({200, 160});
        canvas.clip_to({9.0F, 7.0F, 170.0F, 140.0F});
        for (int i = 0; i < 2000; ++i) {
            canvas.draw_image(dice.pick(images), {.position = dice.point(-30.0F, 210.0F),
                                                  .scale = dice.point(0.01F, 2.0F),
                                                  .flip = {dice.one_in(2), dice.one_in(2), dice.one_in(2)}});
        }
        canvas.fill_rect({0.0F, 0.0F, 20.0F, 20.0F}, colors::white);
        const DisplayList list = canvas.finish();

        EXPECT_TRUE(same_pixels(rendered_by(renderer, list), rendered(list)));
        EXPECT_EQ(renderer.statistics().draw_calls > 2, large_count > 0);
    }
}

TEST_F(Batching, OnlyBlocksThatChangedAreUploadedAgain) {
    const Layer layer = add_tiles({.grid = Grid::orthogonal({4, 4})}, 32, {art(4), art(4)});
    view.camera().set_position({64.0F, 64.0F});
    EXPECT_EQ(draw().tile_blocks_uploaded, 4);

    view.camera().set_position({70.0F, 61.0F});
    view.camera().set_zoom(1.5F);
    EXPECT_EQ(draw().tile_blocks_uploaded, 0);

    layer.set_tile({20, 20}, {});
    EXPECT_EQ(draw().tile_blocks_uploaded, 1);
}

TEST_F(Batching, TurnedTilesWrappingAndSpritesAmongThemAreStillOneDrawCall) {
    for (const Grid& grid : every_grid(dice)) {
        scene = {};
        const Layer layer = add_tiles({.grid = grid, .wrapping = {18, 18}, .sorting = Sorting::by_foot}, 18,
                                      {art(8), art(8)});
        layer.set_tile({1, 1}, {layer.tile({1, 1}).id, {}, 2});
        for (int i = 0; i < 30; ++i) {
            layer.add_sprite({.image = art(6), .position = dice.point(0.0F, 70.0F)});
        }
        draw(20);

        const GlStatistics steady = draw(20);

        EXPECT_EQ(steady.draw_calls, 1);
        EXPECT_EQ(steady.tile_blocks_uploaded, 0);
    }
}

TEST_F(Batching, MoreTexturesThanOneCallCanReadStillDrawRight) {
    std::vector<Image> images;
    const Layer sprites = scene.add_layer({.z_order = 1});
    for (int i = 0; i < 11; ++i) {
        images.push_back(Image(noise(dice, {1100, 6}, true)).region({1000, 1, 4, 4}));
        sprites.add_sprite({.image = images.back(), .position = dice.point(0.0F, 60.0F)});
        add_tiles({.grid = Grid::orthogonal({4, 4})}, 20 - i, images);

        EXPECT_LE(draw().draw_calls, images.size() <= 8 ? 1 : 1000);
    }
}

TEST_F(Batching, MoreBlocksThanTheCacheHeldAtFirstDrawRightAndThenStay) {
    const Layer layer = scene.add_layer({.grid = Grid::orthogonal({1, 1})});
    const Tile tile = scene.define_tile({.image = art(1)});
    for (int i = 0; i < 40 * 40; ++i) {
        layer.set_tile({i % 40 * 16 + dice.between(0, 15), i / 40 * 16}, tile);
    }
    view.set_target_rect({0, 0, 640, 640});
    view.camera().set_position({320.0F, 320.0F});
    draw();
    draw();

    EXPECT_EQ(draw().tile_blocks_uploaded, 0);
}

TEST_F(Batching, APictureReplacedInEveryFrameLeavesTheOthersRight) {
    add_tiles({.grid = Grid::orthogonal({4, 4})}, 16, {art(4), art(4)});
    const Image changing = art(1);
    scene.add_layer({.z_order = -1}).add_sprite({.image = changing});

    int uploads = 0;
    for (int frame = 0; frame < 12; ++frame) {
        changing.replace(Bitmap({1000, 1000}, ink(static_cast<char>('a' + frame))));
        uploads += draw().images_uploaded;
    }

    EXPECT_GT(uploads, 12 + 2) << "no page of the atlas was ever given up";
}

TEST(Multisampling, SmoothsRotatedOutlinesAndLeavesUprightOnes) {
    Canvas canvas({40, 40});
    {
        const auto group = canvas.group();
        canvas.fill_rect({1.0F, 1.0F, 3.0F, 3.0F}, colors::white);
        canvas.translate({20.0F, 20.0F});
        canvas.rotate(Angle::from_degrees(20.0F));
        canvas.fill_rect({-10.0F, -10.0F, 20.0F, 20.0F}, colors::white);
    }
    GlRenderer renderer(4);

    const Bitmap result = rendered_by(renderer, canvas.finish());

    int partial = 0;
    int coverage = 0;
    for (int i = 0; i < 40 * 40; ++i) {
        const int alpha = result.get(i % 40, i / 40).alpha;
        partial += alpha % 255 != 0 ? 1 : 0;
        coverage += alpha;
    }
    EXPECT_GT(partial, 40);
    EXPECT_NEAR(coverage / 255.0, 9 + 400, 3.0);
    EXPECT_EQ(result.get(1, 1), colors::white);
    EXPECT_EQ(result.get(0, 1).alpha, 0);
}

}  // namespace
}  // namespace tethys::test
