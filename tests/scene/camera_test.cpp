#include <set>

#include <tethys/scene/view_manager.hpp>

#include "support/errors.hpp"
#include "support/scenes.hpp"
#include "view/view_state.hpp"

namespace tethys::test {
namespace {

using namespace std::chrono_literals;

struct Cameras : testing::Test {
    /// The first column of the view's middle row that shows `letter`.
    int column_of(char letter) const {
        const Bitmap frame = seen_through(view, scene);
        const auto row = frame.row(frame.size().height / 2);
        return static_cast<int>(std::ranges::find(row, ink(letter).to_pixel()) - row.begin());
    }

    Sprite add_post(const char* letter, float x) const {
        return layer.add_sprite({.image = Image(picture(letter)),
                                 .position = {x, 0.0F},
                                 .anchor = {0.0F, 0.5F},
                                 .scale = {1.0F, 9.0F}});
    }

    Scene scene;
    Layer layer = scene.add_layer({.grid = Grid::orthogonal({4, 4})});
    View view{{0, 0, 200, 10}};
    Camera& camera = view.camera();
};

TEST_F(Cameras, AStillSpriteNeverShiftsAgainstItsTileWhileASmoothedCameraMoves) {
    const Tile tile = scene.define_tile({.image = Image(Bitmap({4, 8}, ink('t')))});
    layer.set_tile({-2, 0}, tile);
    add_post("s", 3.37F);

    for (const PixelSnapping snapping : {PixelSnapping::screen, PixelSnapping::world}) {
        for (const float zoom : {1.0F, 2.7F, 3.0F}) {
            const Sprite target = layer.add_sprite({.position = {-12.0F, 0.0F}});
            camera.set_snapping(snapping);
            camera.set_zoom(zoom);
            camera.follow(target, {.smoothing = 3.0F});
            target.teleport({15.0F, 0.0F});
            std::set<int> gaps;
            std::set<int> places;
            for (int frame = 0; frame < 60; ++frame) {
                view.update(scene, 16ms);
                gaps.insert(column_of('s') - column_of('t'));
                places.insert(column_of('t'));
            }

            EXPECT_EQ(gaps.size(), 1U) << zoom;
            EXPECT_GT(places.size(), 15U) << zoom;
        }
    }
}

TEST_F(Cameras, ASpriteThatIsFollowedAtASteadySpeedStaysOnOnePixel) {
    camera.set_zoom(3.0F);
    for (const float smoothing : {0.0F, 8.0F}) {
        for (const float speed : {1.5F, 70.0F / 60.0F}) {
            const Sprite hero = add_post("h", 0.0F);
            camera.follow(hero, {.smoothing = smoothing});
            std::set<int> places;
            for (int frame = 0; frame < 160; ++frame) {
                hero.teleport(hero.position() + Vec2{speed, 0.0F});
                view.update(scene, Seconds(1.0 / 60.0));
                if (frame >= 120) {
                    places.insert(column_of('h'));
                }
            }
            hero.remove();

            EXPECT_EQ(places.size(), 1U) << smoothing << ", " << speed;
        }
    }
}

TEST_F(Cameras, WorldSnappingScrollsAndPlacesSpritesByWholeWorldPixels) {
    add_post("s", 0.4F);
    camera.set_zoom(4.0F);
    camera.set_snapping(PixelSnapping::world);

    camera.set_position({0.4F, 0.0F});
    EXPECT_EQ(column_of('s'), 100);
    camera.set_position({0.6F, 0.0F});
    EXPECT_EQ(column_of('s'), 96);
}

TEST_F(Cameras, ADeadZoneLetsTheTargetRoamAndThenDragsTheCamera) {
    const Sprite hero = layer.add_sprite({});
    camera.set_zoom(2.0F);
    camera.follow(hero, {.smoothing = 0.0F, .dead_zone = {-20.0F, -4.0F, 60.0F, 8.0F}});

    hero.teleport({20.0F, -2.0F});
    view.update(scene, 1s);
    EXPECT_EQ(camera.position(), Vec2{});

    hero.teleport({50.0F, -2.0F});
    view.update(scene, 1s);
    EXPECT_EQ(camera.position(), (Vec2{30.0F, 0.0F}));
}

TEST_F(Cameras, FollowOnlyWhileTheTargetsSceneIsShown) {
    camera.follow(layer.add_sprite({}), {.smoothing = 0.0F});
    camera.set_position({80.0F, 0.0F});

    view.update(Scene(), 1s);
    EXPECT_EQ(camera.position().x, 80.0F);
    view.update(scene, 1s);
    EXPECT_EQ(camera.position().x, 0.0F);
}

TEST_F(Cameras, ZoomingAboutAPointKeepsItInPlace) {
    std::vector<float> announced;
    const Connection zooming = camera.zoom_changed.connect([&](float zoom) { announced.push_back(zoom); });
    const Vec2 point = view.to_world({160.0F, 2.0F});

    camera.zoom_about(point, 4.0F);
    camera.set_zoom(4.0F);

    EXPECT_EQ(view.to_screen(point), (Vec2{160.0F, 2.0F}));
    EXPECT_EQ(announced, std::vector{4.0F});
}

TEST_F(Cameras, APanEasesInAndEndsExactly) {
    camera.set_position({});
    camera.pan_to({100.0F, 0.0F}, 1s);

    view.update(scene, 250ms);
    EXPECT_LT(camera.position().x, 25.0F);
    view.update(scene, 250ms);
    EXPECT_FLOAT_EQ(camera.position().x, 50.0F);
    view.update(scene, 9s);
    EXPECT_EQ(camera.position().x, 100.0F);
    EXPECT_FALSE(camera.panning());
}

TEST_F(Cameras, FollowTheNearestCopyInAWrappingLayerAndAllowForParallax) {
    layer.set_wrapping({.columns = 100});
    const Sprite hero = add_post("h", 399.0F);
    camera.set_position({390.0F, 0.0F});
    camera.follow(hero, {.smoothing = 0.0F});

    hero.teleport({1.0F, 0.0F});
    view.update(scene, 1s);
    EXPECT_EQ(camera.position().x, 401.0F);

    layer.set_parallax({0.5F, 1.0F});
    view.update(scene, 1s);
    EXPECT_EQ(column_of('h'), 100);
}

TEST(ViewManager, AnnouncesViewsAndLetsAHandlerRemoveItsOwn) {
    ViewManager views;
    inside_of(views)->resize({101, 50});
    std::string heard;
    const Connection adding = views.view_added.connect([&] { heard += "added "; });
    const Connection removing = views.view_removed.connect([&] { heard += "removed "; });
    const View& left = views.add({0.0F, 0.0F, 0.5F, 1.0F});
    View& right = views.add({0.5F, 0.0F, 0.5F, 1.0F});
    EXPECT_EQ(left.target_rect().right(), right.target_rect().x);
    const Connection moving = right.target_rect_changed.connect([&] { views.remove(right); });

    inside_of(views)->resize({200, 50});

    EXPECT_EQ(heard, "added added removed ");
    EXPECT_EQ(left.target_rect(), (PixelRect{0, 0, 100, 50}));
    EXPECT_ERROR(views[1], not_found, "there is no view 1");
    EXPECT_ERROR(views.add({0.0F, 0.0F, 320.0F, 200.0F}), invalid_argument, "as a fraction of its surface");
}

}  // namespace
}  // namespace tethys::test
