// An engine on its own thread, and a window that this thread presents only when a test says so.

#include <atomic>
#include <thread>

#include <tethys/tethys.hpp>

#include "host/launch.hpp"
#include "platform/frame_mailbox.hpp"
#include "support/each_renderer.hpp"

namespace tethys::test {
namespace {

using namespace std::chrono_literals;

std::unique_ptr<Platform> invisible_desktop() {
    SDL_setenv_unsafe("SDL_VIDEO_DRIVER", driver_with_gl, 1);
    return make_desktop_platform();
}

class Presenting : public testing::TestWithParam<std::string> {
protected:
    Presenting() {
        surface.scene().add_layer({.backdrop = {Image(picture("a")), true, true}});
        engine.config().steps_per_second = 1000;
        engine.config().target_fps = 1000;
        engine.initialize();
        engine.start(platform->ui_context());
    }

    void TearDown() override { engine.dispose(); }

    template <class Condition>
    void pump_until(const Condition& condition) {
        do {
            platform->pump(1ms);
        } while (!parked(condition));
    }

    template <class Action>
    std::invoke_result_t<Action> parked(const Action& action) {
        const auto parking = engine.park();
        return action();
    }

    void wait_for_frames(int count) {
        for (const int wanted = frames + count; frames < wanted;) {
            std::this_thread::yield();
        }
    }

    std::unique_ptr<Platform> platform = invisible_desktop();
    Engine engine;
    Renderer renderer = GetParam() == "gl" ? Renderer::gl : Renderer::cpu;
    RenderSurface& surface =
        engine.add_surface(platform->open_window({.size = {3, 1}, .rendering = {renderer}}));
    std::atomic<int> frames = 0;
    Connection counting = engine.events().after_frame_render.connect([this] {
        surface.request_redraw();
        ++frames;
    });
};

TETHYS_ON_EACH_RENDERER(Presenting);

using Reopening = testing::TestWithParam<std::string>;
TETHYS_ON_EACH_RENDERER(Reopening);

TEST_P(Reopening, TheNextEngineTakesTheWindowOverUnlessItWantsAnother) {
    const std::unique_ptr<Platform> platform = invisible_desktop();
    const auto window_that_shows = [&](const std::string& letters) {
        Engine engine({.lockstep = true});
        RenderSurface& surface = engine.add_surface(
            platform->open_window({.size = picture(letters).size(),
                                   .rendering = {GetParam() == "gl" ? Renderer::gl : Renderer::cpu}}));
        surface.scene().add_layer({.backdrop = {Image(picture(letters))}});
        engine.start_timer_driven(platform->ui_context());
        engine.tick();
        platform->pump({});
        EXPECT_EQ(surface.capture(), picture(letters));
        return SDL_GetWindowID(sdl_window());
    };

    const Uint32 first = window_that_shows("abc");

    EXPECT_EQ(window_that_shows("def"), first);
    EXPECT_NE(window_that_shows("gh"), first);
}

TEST_P(Presenting, AWindowMeasuresAllOfShowingAFrame) {
    CollectionRequest request = engine.profiler().start();
    const auto sampled = [&](const char* key) {
        return std::ranges::any_of(engine.profiler().get_history(), [&](const auto& window) {
            return window->find("Render surface", key)->count > 0;
        });
    };
    pump_until([&] {
        surface.request_redraw();
        return std::ranges::all_of(
            std::array{"build.cpu.ms", "replay.cpu.ms", "picture.cpu.ms", "presentation.cpu.ms",
                       "presentation.count", "render.snapshot.cpu.ms", "blit.cpu.ms", "flush.cpu.ms",
                       "snapshot.age.ms", "mailbox.slots", "mailbox.published.lifetime",
                       "mailbox.dropped.lifetime"},
            sampled);
    });
    for (const auto window = engine.profiler().get_latest_snapshot();
         const auto& [key, summary] : window->sources[1].metrics) {
        EXPECT_NE(summary.availability, TelemetryAvailability::unsupported) << key;
    }

    // Showing the same frame again is a presentation, and no build.
    const int frames_drawn = parked([&] {
        counting = surface.events().render_backbuffer_no_op.connect([this] { ++frames; });
        return frames.load();
    });
    pump_until([&] { return frames > frames_drawn; });
    platform->pump(0ms);
    const std::int64_t published = surface.counters().published;
    engine.profiler().reset();
    SDL_Event exposed{};
    exposed.window.type = SDL_EVENT_WINDOW_EXPOSED;
    exposed.window.windowID = SDL_GetWindowID(sdl_window());
    SDL_PushEvent(&exposed);
    platform->pump(0ms);
    request.dispose();
    EXPECT_TRUE(sampled("presentation.count"));
    EXPECT_FALSE(sampled("build.cpu.ms"));
    EXPECT_EQ(surface.counters().published, published);
}

TEST_P(Presenting, AStalledPresenterDropsFramesAndHoldsNothingUp) {
    pump_until([&] { return frames > 0; });

    wait_for_frames(50);

    parked([&] {
        surface.scene().layers()[0].set_backdrop({Image(picture("b")), true, true});
        EXPECT_GE(surface.counters().dropped, 48);
        EXPECT_GT(surface.counters().published, surface.counters().dropped);
    });
    wait_for_frames(2);
    EXPECT_EQ(parked([&] { return text_of(surface.capture()); }), "bbb");
}

TEST_P(Presenting, AFrameOfTheOldSizeIsRejectedAndTheNextFits) {
    pump_until([&] { return frames > 0; });
    wait_for_frames(2);

    parked([&] {
        SDL_SetWindowSize(sdl_window(), 2, 2);
        platform->pump(0ms);
        EXPECT_EQ(surface.counters().rejected, 1);
    });

    pump_until([&] { return surface.size() == Size{2, 2}; });
    wait_for_frames(2);
    platform->pump(0ms);
    EXPECT_EQ(parked([&] { return text_of(surface.capture()); }), "aa/aa");
}

TEST_P(Presenting, TheSurfaceOutlivesALostContextAndAnyThreadCanCaptureIt) {
    pump_until([&] { return frames > 2; });
    SDL_Window* const window = sdl_window();
    SDL_Event reset{};
    reset.type = SDL_EVENT_RENDER_DEVICE_RESET;
    SDL_PushEvent(&reset);
    platform->pump(0ms);

    std::string shown;
    engine.engine_dispatcher().post([&] { shown = text_of(surface.capture()); });
    pump_until([&] { return !shown.empty(); });

    EXPECT_EQ(shown, "aaa");
    EXPECT_EQ(sdl_window(), window);
    EXPECT_EQ(surface.renderer().renderer, renderer);
}

TEST(FrameMailbox, HandsOverOnlyTheNewestFrameAndOnlyOnce) {
    detail::FrameMailbox mailbox;
    DisplayList shown;

    mailbox.publish(Canvas({1, 1}).finish());
    const DisplayList dropped = mailbox.publish(Canvas({2, 2}).finish());

    EXPECT_EQ(dropped.size(), (Size{1, 1}));
    EXPECT_FALSE(mailbox.take(shown, Size{3, 3}));
    EXPECT_TRUE(mailbox.take(shown, Size{2, 2})) << "the window got its size back";
    EXPECT_FALSE(mailbox.take(shown));
    EXPECT_EQ(shown.size(), (Size{2, 2}));
}

TEST(FrameMailbox, ReportsItsCountersAndTheAgeOfWhatIsTaken) {
    ManualClock clock;
    RuntimeProfiler profiler(&clock);
    const TelemetrySource source = profiler.register_source("Window");
    detail::FrameMailbox mailbox;
    mailbox.measure_with(source);
    mailbox.publish({});
    CollectionRequest request = profiler.start();
    for (int frame = 0; frame < 3; ++frame) {
        mailbox.publish({});
        clock.advance(7ms);
    }
    DisplayList shown;
    mailbox.take(shown);
    request.dispose();

    const auto window = profiler.get_latest_snapshot();
    EXPECT_EQ(window->find("Window", "snapshot.age.ms")->sum, 7);
    EXPECT_EQ(window->find("Window", "mailbox.published.lifetime")->last, 4);
    EXPECT_EQ(window->find("Window", "mailbox.dropped.lifetime")->window_delta, 2);
    EXPECT_EQ(window->find("Window", "mailbox.slots")->last, 2);
}

TEST(FrameMailbox, CountsTheSlotsInUse) {
    detail::FrameMailbox mailbox;
    DisplayList shown;
    const auto slots_on_publishing = [&] {
        mailbox.publish({});
        return mailbox.counters().used_slots;
    };

    EXPECT_EQ(slots_on_publishing(), 1);
    mailbox.take(shown);
    EXPECT_EQ(slots_on_publishing(), 2);
    EXPECT_EQ(slots_on_publishing(), 3);
    mailbox.take(shown);
    mailbox.finish();
    EXPECT_EQ(slots_on_publishing(), 1);
}

TEST(FrameMailbox, BetweenTwoThreadsEachFrameIsShownOrCountedAndNoneGoesBack) {
    constexpr int count = 5000;
    detail::FrameMailbox mailbox;
    const std::jthread producer([&] {
        DisplayList spent;
        for (int number = 1; number <= count; ++number) {
            spent = mailbox.publish(Canvas({number, 1}, colors::black, std::move(spent)).finish());
        }
    });

    DisplayList shown;
    int taken = 0;
    for (int last = 0; last < count;) {
        if (mailbox.take(shown)) {
            ++taken;
            ASSERT_LT(std::exchange(last, shown.size().width), shown.size().width);
            mailbox.finish();
        }
    }

    EXPECT_EQ(mailbox.counters().published, count);
    EXPECT_EQ(mailbox.counters().dropped, count - taken);
}

}  // namespace
}  // namespace tethys::test
