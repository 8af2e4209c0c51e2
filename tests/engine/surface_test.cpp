#include "engine/test_engine.hpp"
#include "support/pictures.hpp"

namespace tethys::test {
namespace {

struct Screen final : OffscreenAdapter {
    using OffscreenAdapter::OffscreenAdapter;

    bool minimized() const override { return is_minimized; }

    bool is_minimized = false;
};

struct Surfaces : testing::Test {
    Surfaces() {
        SurfaceEvents& events = surface.events();
        connections.push_back(events.render_backbuffer_begin.connect([this] { raised += "begin "; }));
        connections.push_back(events.render_backbuffer_no_op.connect([this] { raised += "no_op"; }));
        connections.push_back(
            events.render_backbuffer_post_scene.connect([this] { raised += "post_scene "; }));
        connections.push_back(events.render_backbuffer_end.connect([this] { raised += "end"; }));
    }

    /// The surface's events in one more frame.
    std::string next_frame() {
        raised.clear();
        engine.run_one_cycle_after(20ms);
        return raised;
    }

    TestEngine engine;
    Screen* screen = new Screen({3, 1});
    RenderSurface& surface = engine->add_surface(std::unique_ptr<Screen>(screen));
    Image image{picture("a")};
    Sprite sprite = surface.scene().add_layer({}).add_sprite({.image = image, .anchor = {}});
    std::string raised;
    std::vector<Connection> connections;
};

constexpr const char* redrawn = "begin post_scene end";
constexpr const char* skipped = "begin no_op";

TEST_F(Surfaces, OnlyAChangeIsRedrawn) {
    const std::vector<std::pair<std::function<void()>, std::string>> changes{
        {[] {}, "a##"},
        {[&] { sprite.set_position({2.0F, 0.0F}); }, "##a"},
        {[&] { surface.views()[0].camera().set_position({2.5F, 0.5F}); }, "#a#"},
        {[&] { image.replace(picture("bc")); }, "#bc"},
        {[&] { surface.request_redraw(); }, "#bc"},
        {[&] { surface.bind(Scene()); }, "###"},
    };
    for (const auto& [change, expected] : changes) {
        change();
        EXPECT_EQ(next_frame(), redrawn) << expected;
        EXPECT_EQ(next_frame(), skipped) << expected;
        EXPECT_EQ(text_of(surface.capture()), expected);
    }
}

TEST_F(Surfaces, WhatAPostSceneHookDrawsIsShownAndLaterGone) {
    Connection hook = surface.events().render_backbuffer_post_scene.connect([&](Canvas& canvas) {
        canvas.fill_rect({2.0F, 0.0F, 1.0F, 1.0F}, ink('x'));
        surface.request_redraw();
    });
    next_frame();
    EXPECT_EQ(text_of(surface.capture()), "a#x");

    hook.disconnect();
    EXPECT_EQ(next_frame(), redrawn);
    EXPECT_EQ(text_of(surface.capture()), "a##");
}

TEST_F(Surfaces, ALaterViewHidesAnEarlierOneEvenWhereItShowsNothing) {
    surface.views().add().camera().set_position({99.0F, 99.0F});

    next_frame();

    EXPECT_EQ(text_of(surface.capture()), "###");
}

TEST_F(Surfaces, WithoutViewsThereIsNoPostScene) {
    surface.views().remove(surface.views()[0]);

    EXPECT_EQ(next_frame(), "begin end");
    EXPECT_EQ(text_of(surface.capture()), "###");
}

TEST_F(Surfaces, AResizeLaysOutTheViewsAndThenIsAnnounced) {
    const View& right = surface.views().add({0.5F, 0.0F, 0.5F, 1.0F});
    PixelRect when_announced;
    const Connection resizing =
        surface.events().resized.connect([&] { when_announced = right.target_rect(); });

    screen->resize({4, 2});
    next_frame();

    EXPECT_EQ(when_announced, (PixelRect{2, 0, 2, 2}));
    EXPECT_EQ(text_of(surface.capture()), "a#a#/####");
}

TEST_F(Surfaces, BindingAnnouncesTheOldSceneAndTheNew) {
    const Scene first = surface.scene();
    const Scene second;
    std::vector<Scene> announced;
    const Connection binding = surface.events().bind_to_scene.connect(
        [&](const Scene& from, const Scene& to) { announced = {from, to}; });

    surface.bind(second);

    EXPECT_EQ(announced, (std::vector{first, second}));
}

TEST_F(Surfaces, AMinimisedWindowSimulatesButDoesNotDraw) {
    const Counter frames(engine->events().before_frame_render);
    engine->config().target_fps = 0;
    sprite.set_velocity({60.0F, 0.0F});
    screen->is_minimized = true;

    EXPECT_EQ(next_frame(), "");
    EXPECT_EQ(frames.count, 0);
    EXPECT_GT(sprite.position().x, 0.0F);
    EXPECT_GT(engine->time_to_next_cycle(), 0ms);

    screen->is_minimized = false;
    EXPECT_EQ(next_frame(), redrawn);
}

TEST_F(Surfaces, ASceneOnTwoSurfacesIsSteppedOnceAndDrawnOnBoth) {
    engine->config().steps_per_second = 50;
    RenderSurface& second = engine->add_surface(std::make_unique<OffscreenAdapter>(Size{2, 2}));
    second.bind(surface.scene());
    sprite.set_velocity({50.0F, 0.0F});

    next_frame();

    EXPECT_EQ(text_of(surface.capture()), "#a#");
    EXPECT_EQ(text_of(second.capture()), "#a/##");
}

TEST_F(Surfaces, AHandlerMayRemoveItsOwnSurfaceAndAddAnother) {
    RenderSurface* added = nullptr;
    const Connection swapping = surface.events().render_backbuffer_begin.connect([&] {
        engine->remove_surface(surface);
        added = &engine->add_surface(std::make_unique<OffscreenAdapter>(Size{1, 1}));
    });

    next_frame();

    EXPECT_EQ(next_frame(), "");
    EXPECT_FALSE(sprite.exists());
    ASSERT_NE(added, nullptr);
    EXPECT_EQ(text_of(added->capture()), "#");
}

}  // namespace
}  // namespace tethys::test
