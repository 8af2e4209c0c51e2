#include <atomic>
#include <thread>

#include "engine/cps_sampler.hpp"
#include "engine/legacy.hpp"
#include "engine/test_engine.hpp"
#include "support/latch.hpp"

namespace tethys::test {
namespace {

struct Diary final : Plugin {
    explicit Diary(std::string& text) : written(text) {}

    void on_initialize(Engine&) override { written += "plugin "; }
    void on_shutdown(Engine&) override { written += "shutdown "; }

    std::string& written;
};

struct Engines : testing::Test {
    Engines() {
        engine->add_plugin(std::make_unique<Diary>(written));
        connections.push_back(engine->events().pre_initialization.connect([this] { written += "pre "; }));
        connections.push_back(engine->events().post_initialization.connect([this] { written += "post "; }));
        connections.push_back(
            engine->events().initialization_complete.connect([this] { written += "complete "; }));
    }

    /// Runs UI tasks until the engine's cycles have ended.
    void serve_ui() {
        while (engine->is_running()) {
            engine.ui.wait_for(1s);
            engine.ui.drain();
        }
    }

    std::string written;
    TestEngine engine;
    std::vector<Connection> connections;
};

TEST_F(Engines, InitialisingFirstRaisesTheEventsAtOnceAndOnlyOnce) {
    connections.push_back(engine->events().pre_initialization.connect([&] { engine->initialize(); }));

    engine->initialize();
    engine->initialize();

    EXPECT_EQ(written, "pre post plugin complete ");
    EXPECT_TRUE(engine->is_initialized());
}

TEST_F(Engines, StartingFirstPostsThemToTheUiThread) {
    engine->start(engine.ui);
    EXPECT_EQ(written, "plugin ");

    engine.ui.drain();
    EXPECT_EQ(written, "plugin pre post complete ");
}

TEST_F(Engines, APluginAddedLateIsInitialisedAtOnce) {
    std::string late;
    engine.run_one_cycle_after(1ms);

    engine->add_plugin(std::make_unique<Diary>(late));
    EXPECT_EQ(late, "plugin ");
    engine->dispose();
    EXPECT_EQ(late, "plugin shutdown ");
}

TEST_F(Engines, StoppingInsideACycleLetsItEndFirst) {
    engine->initialize();
    written.clear();
    connections.push_back(engine->events().update.connect([&] { engine->stop(); }));
    connections.push_back(engine->events().after_frame_render.connect([&] { written += "frame "; }));

    engine.run_one_cycle_after(1ms);
    engine->tick();

    EXPECT_EQ(written, "frame shutdown ");
}

TEST_F(Engines, AStoppedEngineStartsAgainInEitherModeButADisposedOneDoesNot) {
    const Counter updates(engine->events().update);
    connections.push_back(engine->events().update.connect([&] { engine->stop(); }));

    for (int round = 0; round < 3; ++round) {
        engine->start(engine.ui);
        serve_ui();
        engine.run_one_cycle_after(1ms);
    }
    engine->dispose();

    EXPECT_EQ(updates.count, 6);
    EXPECT_THAT(written, testing::EndsWith("plugin shutdown plugin shutdown "));
    EXPECT_ERROR(engine->start(engine.ui), invalid_state, "has been disposed");
    EXPECT_ERROR(engine->initialize(), invalid_state, "has been disposed");
}

TEST_F(Engines, TickIsOnlyForTheDrivingThreadOutsideHooks) {
    EXPECT_ERROR(engine->tick(), invalid_state, "start_timer_driven");

    connections.push_back(engine->events().update.connect([&] { engine->tick(); }));
    EXPECT_ERROR(engine.run_one_cycle_after(1ms), invalid_state, "outside any hook");
}

TEST_F(Engines, AFailureOnTheEngineThreadIsThrownOnceByDispose) {
    connections.push_back(
        engine->events().update.connect([] { throw Error(ErrorCode::io, "disk on fire"); }));
    engine->start(engine.ui);
    serve_ui();

    EXPECT_ERROR(engine->dispose(), io, "disk on fire");
    engine->dispose();
    EXPECT_TRUE(engine->is_disposed());
    EXPECT_THAT(written, testing::EndsWith("shutdown "));
    EXPECT_THAT(engine.logged, testing::IsEmpty());
}

TEST_F(Engines, AFailingUiTaskEndsTheCycles) {
    engine->start(engine.ui);
    engine->ui_dispatcher().post([] { throw Error(ErrorCode::io, "from the UI"); });
    serve_ui();

    EXPECT_ERROR(engine->dispose(), io, "from the UI");
}

TEST_F(Engines, NoCycleRunsWhileItIsParked) {
    engine->config().target_fps = 0;
    const Counter updates(engine->events().update);
    engine->start(engine.ui);

    for (int seen = 0; seen < 50;) {
        const auto parked = engine->park();
        seen = updates.count;
        std::this_thread::yield();
        ASSERT_EQ(updates.count, seen);
    }
    engine->dispose();
}

TEST_F(Engines, TasksFromManyThreadsAllRunOnTheEngineThread) {
    int ran = 0;
    const auto task = [&] {
        EXPECT_TRUE(engine->engine_dispatcher().is_current_thread());
        EXPECT_FALSE(engine->ui_dispatcher().is_current_thread());
        if (++ran == 400) {
            engine->quit();
        }
    };
    engine->start(engine.ui);

    std::vector<std::jthread> posters(4);
    for (std::jthread& poster : posters) {
        poster = std::jthread([&] {
            for (int i = 0; i < 100; ++i) {
                engine->engine_dispatcher().post(task);
            }
        });
    }
    serve_ui();
    engine->dispose();

    EXPECT_EQ(ran, 400);
}

TEST(Engine, AFailureThatNobodyCollectsIsLoggedByTheDestructor) {
    std::string logged;
    {
        Engine engine({.log_sink = [&](LogLevel, std::string_view line) { logged += line; }});
        engine.fail(std::make_exception_ptr(std::runtime_error("unheard")));
    }

    EXPECT_EQ(logged, "unheard");
}

TEST(Engine, TwoCycleAtOnceOnTheirOwnThreads) {
    TaskQueue ui;
    test::Latch both_inside_a_cycle(2);
    std::array<Engine, 2> engines;
    std::vector<Connection> connections;
    for (Engine& engine : engines) {
        engine.add_surface(std::make_unique<OffscreenAdapter>(Size{8, 8}));
        connections.push_back(engine.events().update.connect([&] {
            both_inside_a_cycle.arrive_and_wait();
            engine.quit();
        }));
        engine.start(ui);
    }

    both_inside_a_cycle.wait();
    for (Engine& engine : engines) {
        engine.dispose();
        EXPECT_TRUE(engine.exit_request().has_value());
    }
}

TEST(LegacyCps, CountsTheFramesThatOpenGlHasShownInEachInterval) {
    detail::CpsSampler sampler;
    ASSERT_TRUE(sampler.count(2s, true, [] { return std::optional<std::int64_t>(100); }, 1s));
    ASSERT_TRUE(sampler.count(2s, true, [] { return std::optional<std::int64_t>(160); }, 1s));
    EXPECT_EQ(sampler.latest().gpu_fps, 30.0);
}

TEST(LegacyCps, IsSampledOverItsIntervalAndPostedToTheUiThread) {
    TestEngine engine;
    std::vector<CpsSample> samples;
    const Connection sampling =
        detail::legacy::cps_calculated(engine->events()).connect([&](const CpsSample& sample) {
            samples.push_back(sample);
        });
    engine->config().target_fps = 0;

    engine.run(151, 10ms);
    EXPECT_THAT(samples, testing::IsEmpty());
    engine.ui.drain();

    ASSERT_EQ(samples.size(), 1U);
    EXPECT_EQ(samples[0].cycles, 150);
    EXPECT_EQ(samples[0].frames_per_second, 100.0);
    EXPECT_EQ(samples[0].gpu_fps, std::nullopt);

    detail::legacy::sampling_time(engine->config()) = 0.0;
    engine.run(400, 10ms);
    engine.ui.drain();
    EXPECT_EQ(samples.size(), 1U);
}

}  // namespace
}  // namespace tethys::test
