#include <cmath>

#include "support/errors.hpp"
#include "support/scenes.hpp"

namespace tethys::test {
namespace {

struct Views : testing::Test {
    Scene scene;
    Layer layer = scene.add_layer({});
    View view{{0, 0, 200, 100}};
    Camera& camera = view.camera();
};

TEST_F(Views, AnUnplacedCameraShowsTheWorldsCornerAtAnyZoom) {
    camera.set_zoom(4.0F);

    EXPECT_EQ(camera.visible_area(), (Rect{0.0F, 0.0F, 50.0F, 25.0F}));
    EXPECT_EQ(view.to_world({40.0F, 8.0F}), (Vec2{10.0F, 2.0F}));
    EXPECT_ERROR(camera.set_zoom(0.0F), invalid_argument, "zoom must be from");
}

TEST_F(Views, ACameraStaysInsideTheSceneOrCentresOnASmallOne) {
    scene.set_bounds({0.0F, 0.0F, 1000.0F, 60.0F});
    view.update(scene, Seconds(0));
    camera.set_position({5000.0F, 0.0F});
    EXPECT_EQ(camera.position(), (Vec2{900.0F, 30.0F}));

    camera.set_bounds(Rect{});
    EXPECT_EQ(camera.position(), (Vec2{5000.0F, 0.0F}));
}

TEST_F(Views, FollowingClosesTheDistanceAtTheSameRateHoweverTimeIsCut) {
    for (const int cycles : {1, 7, 144}) {
        const Sprite hero = layer.add_sprite({});
        camera.follow(hero, {.smoothing = 2.0F});
        hero.teleport({100.0F, 0.0F});

        for (int cycle = 0; cycle < cycles; ++cycle) {
            view.update(scene, Seconds(1.0 / cycles));
        }

        EXPECT_NEAR(camera.position().x, 100.0 * (1.0 - std::exp(-2.0)), 0.01) << cycles;
    }
}

TEST_F(Views, ACameraStaysWhereItIsWhenItsTargetGoes) {
    const Sprite hero = layer.add_sprite({.position = {7.0F, 9.0F}});
    camera.follow(hero, {.smoothing = 0.0F, .offset = {0.0F, -4.0F}});
    hero.remove();

    view.update(scene, Seconds(1));

    EXPECT_EQ(camera.position(), (Vec2{7.0F, 5.0F}));
    EXPECT_ERROR(camera.follow(hero), stale_handle, "gone");
}

TEST_F(Views, ParallaxCountsFromTheCentreOfTheView) {
    scene.add_layer(
        {.parallax = {0.5F, 1.0F}, .backdrop = {.image = Image(picture("abc")), .repeat_x = true}});
    scene.set_parallax_origin({3.0F, 0.0F});

    EXPECT_EQ(text_of(part_of(scene, {0, 0, 6, 2})), "abcabc/......");
    EXPECT_EQ(text_of(part_of(scene, {2, 0, 6, 1})), "bcabca");
    EXPECT_EQ(text_of(part_of(scene, {-8, 0, 6, 1})), "cabcab");
}

TEST_F(Views, AViewDrawsOnlyInsideItsRectangle) {
    scene.set_background(ink('b'));
    layer.add_sprite({.image = Image(picture("xyz")), .position = {-1.0F, 0.0F}, .anchor = {}});

    EXPECT_EQ(text_of(seen_through(View({2, 1, 3, 1}), scene)), "...../..yzb");
}

}  // namespace
}  // namespace tethys::test
