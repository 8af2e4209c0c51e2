#include "scene/stage.hpp"

namespace tethys::test {
namespace {

/// Each leans by 37 degrees.
constexpr Color faces_right{204, 128, 230};
constexpr Color faces_up{128, 204, 230};

/// A white pixel at (0, 0), and a dim light 32 pixels away from it and 32 above.
struct NormalMaps : Stage {
    NormalMaps() { layer.set_grid(Grid::orthogonal({1, 1})); }

    /// As a share of what a flat surface would get. Facing the light that is 0.8 + 0.6, and facing away 0.8 -
    /// 0.6.
    float lit_from(Vec2 way) const {
        light.set_position(Vec2{0.5F, 0.5F} + way * 32.0F);
        return static_cast<float>(seen_through(view, scene).get(0, 0).red) / 100.0F;
    }

    void expect_to_face(Vec2 way) const {
        EXPECT_NEAR(lit_from(way), 1.4F, 0.03F);
        EXPECT_NEAR(lit_from(-way), 0.2F, 0.03F);
        EXPECT_NEAR(lit_from({way.y, way.x}), 0.8F, 0.03F);
    }

    Sprite add_sprite(const Image& image) const {
        return layer.add_sprite({.image = image, .position = {0.5F, 0.5F}, .anchor = {0.5F, 0.5F}});
    }

    Image white{Bitmap({1, 1}, colors::white)};
    Light light = scene.add_layer({.ambient_light = colors::black})
                      .drawings()
                      .add_light({.radius = 1e5F, .color = {100, 100, 100}});
};

TEST_F(NormalMaps, ASpriteIsBrighterOnTheSideThatItFaces) {
    add_sprite(white);
    scene.set_normal_map(white, Image(Bitmap({1, 1}, faces_right)));
    expect_to_face({1, 0});
    scene.set_normal_map(white, Image(Bitmap({1, 1}, faces_up)));
    expect_to_face({0, -1});
    scene.set_normal_map(white, {});
    EXPECT_EQ(lit_from({1, 0}), 1.0F);
}

TEST_F(NormalMaps, WhatAMaskHidesDoesNotFlattenTheFloor) {
    add_sprite(white);
    scene.set_normal_map(white, Image(Bitmap({1, 1}, faces_right)));
    const Image plain(Bitmap({1, 1}, colors::white));
    add_sprite(plain).set_filters({.mask = MaskOptions{.image = plain, .inverted = true}});
    expect_to_face({1, 0});
}

TEST_F(NormalMaps, TheyFlipAndTurnWithASprite) {
    const Sprite sprite = add_sprite(white);
    scene.set_normal_map(white, Image(Bitmap({1, 1}, faces_right)));
    sprite.set_flip({.horizontal = true});
    expect_to_face({-1, 0});
    sprite.set_scale({-1, 1});
    expect_to_face({1, 0});
    sprite.set_rotation(Angle::from_degrees(90));
    expect_to_face({0, 1});
}

TEST_F(NormalMaps, ATileTakesItsRegionOfThemAndItsFlips) {
    const Image sheet(Bitmap({2, 1}, colors::white));
    Bitmap normals({2, 1}, faces_right);
    normals.set(1, 0, faces_up);
    scene.set_normal_map(sheet, Image(normals));
    Tile tile = scene.define_tile({sheet.region({1, 0, 1, 1})});
    layer.set_tile({}, tile);
    expect_to_face({0, -1});
    tile.flip.diagonal = true;
    layer.set_tile({}, tile);
    expect_to_face({-1, 0});
}

TEST_F(NormalMaps, WhatHasNoneIsFlatAndHidesThoseBehindIt) {
    layer.set_backdrop({white, true, true});
    scene.set_normal_map(white, Image(Bitmap({1, 1}, faces_right)));
    expect_to_face({1, 0});
    add_sprite(Image(Bitmap({1, 1}, colors::white)));
    EXPECT_EQ(lit_from({1, 0}), 1.0F);
}

TEST_F(NormalMaps, TheyCountOnlyWhereTheirPictureIsOpaque) {
    scene.set_background(colors::white);
    const Image clear(Bitmap({1, 1}));
    add_sprite(clear);
    scene.set_normal_map(clear, Image(Bitmap({1, 1}, faces_right)));
    EXPECT_EQ(lit_from({1, 0}), 1.0F);
}

TEST_F(NormalMaps, TheCamerasTurnAndZoomChangeNothing) {
    layer.set_backdrop({white, true, true});
    scene.set_normal_map(white, Image(Bitmap({1, 1}, faces_right)));
    view.camera().set_zoom(8);
    view.camera().set_position({0.5F, 0.5F});
    view.camera().set_rotation(Angle::from_degrees(70));
    expect_to_face({1, 0});
}

TEST_F(NormalMaps, OnesThatDoNotFitAreRefused) {
    const Image large(Bitmap({2, 1}));
    EXPECT_ERROR(scene.set_normal_map(white, large), invalid_argument,
                 "of 2x1 does not fit a picture of 1x1");
    EXPECT_ERROR(scene.set_normal_map(large.region({0, 0, 1, 1}), white), invalid_argument, "two whole ones");
}

}  // namespace
}  // namespace tethys::test
