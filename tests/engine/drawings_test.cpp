#include "engine/test_engine.hpp"
#include "support/pictures.hpp"

namespace tethys::test {
namespace {

struct EngineDrawings : testing::Test {
    EngineDrawings() {
        engine->config().max_steps_per_cycle = 1000;
        surface.views()[0].camera().set_position({2, 0.5F});
        surface.bind(scene_of("abcd"));
        engine.run_one_cycle_after(0s);
    }

    static Scene scene_of(std::string_view text) {
        const Scene scene;
        scene.add_layer({}).drawings().add_image({Image(picture(text))});
        return scene;
    }

    std::string shown_after(Nanoseconds time) {
        engine.run_one_cycle_after(time);
        return text_of(surface.capture());
    }

    TestEngine engine;
    RenderSurface& surface = engine->add_surface(std::make_unique<OffscreenAdapter>(Size{4, 1}));
};

TEST_F(EngineDrawings, AreUpdatedAfterBeforeFrameRenderAndBeforeTheFrame) {
    std::string order;
    const Drawing drawing = surface.views()[0].drawings().add_composite();
    drawing.fade_to(0, 10ms);
    const std::array connections{engine->events().before_frame_render.connect([&] { order += "before "; }),
                                 drawing.events().fade_to_completed.connect([&] { order += "faded "; }),
                                 surface.events().render_backbuffer_begin.connect([&] { order += "frame"; })};

    engine.run_one_cycle_after(20ms);

    EXPECT_EQ(order, "before faded frame");
}

TEST_F(EngineDrawings, StandStillInAPauseUnlessTheyKeepRealTime) {
    const Drawings overlay = surface.views()[0].drawings();
    const Drawing world = overlay.add_composite();
    const Drawing menu = overlay.add_composite({.real_time = true}).drawings().add_composite();
    world.fade_to(0, 100ms);
    menu.fade_to(0, 100ms);
    engine->set_paused(true);

    engine.run_one_cycle_after(100ms);

    EXPECT_EQ(world.opacity(), 1.0F);
    EXPECT_EQ(menu.opacity(), 0.0F);
}

TEST_F(EngineDrawings, AChangeOnAViewIsDrawnAndAStillOneIsNot) {
    const Drawing drawing = surface.views()[0].drawings().add_image({Image(picture("x"))});
    EXPECT_EQ(shown_after(20ms), "xbcd");
    const Counter skipped(surface.events().render_backbuffer_no_op);
    EXPECT_EQ(shown_after(20ms), "xbcd");
    drawing.set_position({1, 0});
    EXPECT_EQ(shown_after(20ms), "axcd");
    surface.scene().layers()[0].effects().hide({.duration = 0s});
    EXPECT_EQ(shown_after(20ms), "#x##");
    EXPECT_EQ(skipped.count, 1);
}

TEST_F(EngineDrawings, TheOldSceneGivesWayToTheNewOne) {
    const Counter completed(surface.events().transition_completed);

    surface.bind(scene_of("efgh"), {Effect::slide, 200ms, Direction::left});
    EXPECT_EQ(shown_after(100ms), "cdef");
    EXPECT_EQ(completed.count, 0);
    EXPECT_EQ(shown_after(100ms), "efgh");
    EXPECT_EQ(completed.count, 1);

    surface.bind(scene_of("ijkl"), {Effect::wipe, 200ms, Direction::right});
    EXPECT_EQ(shown_after(100ms), "ijgh");

    surface.bind(scene_of("kkkk"), {Effect::fade, 200ms});
    shown_after(100ms);
    EXPECT_NEAR(surface.capture().get(0, 0).red, 'j', 1);
    EXPECT_EQ(shown_after(100ms), "kkkk");
    EXPECT_EQ(completed.count, 2);
}

TEST_F(EngineDrawings, AChangeOfSceneRunsInAPauseAndFromWhatAnEarlierOneShows) {
    engine->set_paused(true);
    surface.bind(scene_of("efgh"), {Effect::wipe, 200ms, Direction::right});
    EXPECT_EQ(shown_after(100ms), "efcd");

    surface.bind(scene_of("ijkl"), {Effect::wipe, 200ms, Direction::left});
    EXPECT_EQ(shown_after(100ms), "efkl");

    for (int change = 0; change < 40; ++change) {
        surface.bind(scene_of("mnop"), {});
    }
    EXPECT_EQ(shown_after(1s), "mnop");
}

TEST_F(EngineDrawings, SoundsEndInACycleOnRealTimeAndAreDisposedOfWithTheEngine) {
    const Sound sound = engine->audio().add("beep", std::vector<std::int16_t>(800), 8000);
    const Counter completed(sound.events().playback_completed);
    const Counter disposed(engine->audio().sound_disposed);
    sound.play();
    engine->set_paused(true);

    engine.run_one_cycle_after(99ms);
    EXPECT_EQ(completed.count, 0);
    engine.run_one_cycle_after(1ms);
    EXPECT_EQ(completed.count, 1);
    engine->dispose();
    EXPECT_EQ(disposed.count, 1);
}

}  // namespace
}  // namespace tethys::test
