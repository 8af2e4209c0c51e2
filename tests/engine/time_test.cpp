#include "engine/test_engine.hpp"

namespace tethys::test {
namespace {

TEST(Steps, ComeAtTheirOwnRateWhateverTheCycles) {
    for (const int cycles : {10, 25, 144, 1000}) {
        TestEngine engine;
        const Counter steps(engine->events().fixed_update);

        engine.run(cycles, Nanoseconds(1s) / cycles);

        EXPECT_EQ(steps.count, 60) << cycles;
        EXPECT_EQ(engine->dropped_time(), 0s);
    }
}

TEST(Steps, SteadyMotionAt60HzAdvancesEquallyInEachFrameAt144) {
    TestEngine engine;
    const Scene scene = engine->add_surface(std::make_unique<OffscreenAdapter>(Size{8, 8})).scene();
    const Sprite sprite = scene.add_layer({}).add_sprite({.velocity = {144.0F, 0.0F}});

    for (int frame = 1; frame <= 288; ++frame) {
        const float before = sprite.drawn_position().x;
        engine.run_one_cycle_after(Nanoseconds(1s) / 144);
        ASSERT_NEAR(sprite.drawn_position().x - before, 1.0F, 0.01F) << "frame " << frame;
    }
}

TEST(Steps, AStallRunsOnlyTheAllowedNumberAndReportsTheRest) {
    TestEngine engine;
    engine->config().steps_per_second = 100;
    engine->config().max_steps_per_cycle = 5;
    const Counter steps(engine->events().fixed_update);

    engine.run_one_cycle_after(60s);
    engine.run_one_cycle_after(10ms);

    EXPECT_EQ(steps.count, 6);
    EXPECT_EQ(engine->dropped_time(), 59950ms);
}

TEST(Steps, TheTimeScaleChangesHowManyThereAreAndNotTheirLength) {
    TestEngine engine;
    std::vector<Seconds> steps;
    const Connection stepping =
        engine->events().fixed_update.connect([&](Seconds step) { steps.push_back(step); });
    engine->set_time_scale(20.0);

    engine.run(10, 50ms);

    EXPECT_EQ(steps, std::vector(600, Seconds(1.0 / 60.0)));
    EXPECT_EQ(engine->time(), 10s);
    EXPECT_ERROR(engine->set_time_scale(-1.0), invalid_argument, "from 0 to 100");
}

TEST(Steps, APauseStopsThemButNotUpdatesOrFrames) {
    TestEngine engine;
    const Counter steps(engine->events().fixed_update);
    const Counter updates(engine->events().update);
    const Counter frames(engine->events().after_frame_render);

    engine->set_paused(true);
    engine.run(10, 100ms);
    engine->set_paused(false);
    engine.run(1, 50ms);

    EXPECT_EQ(steps.count, 3);
    EXPECT_EQ(updates.count, 11);
    EXPECT_EQ(frames.count, 11);
}

TEST(Frames, AreThrottledToTheTargetRateUnlessItIsZero) {
    for (const auto& [target, expected] : {std::pair{25, 25}, {100, 100}, {0, 900}}) {
        TestEngine engine;
        engine->config().target_fps = target;
        engine.run(100, 1ms);
        const Counter frames(engine->events().before_frame_render);

        engine.run(900, Nanoseconds(1s) / 900);

        EXPECT_EQ(frames.count, expected);
    }
}

TEST(Frames, AreNotSkippedWhenADriverAtTheSameRateJitters) {
    TestEngine engine;
    const Counter frames(engine->events().before_frame_render);

    for (int pair = 0; pair < 100; ++pair) {
        engine.run_one_cycle_after(17333333ns);
        engine.run_one_cycle_after(16ms);
    }

    EXPECT_EQ(frames.count, 200);
}

TEST(Waiting, LastsUntilTheNextStepFrameOrTimer) {
    TestEngine engine;
    engine->config().steps_per_second = 50;
    engine->config().target_fps = 20;
    engine.run_one_cycle_after(0ms);
    EXPECT_EQ(engine->time_to_next_cycle(), 20ms);

    const Timer timer = engine->timers().after(7ms, [] {});
    EXPECT_EQ(engine->time_to_next_cycle(), 7ms);

    const Timer at_once = engine->timers().after(0ms, [] {});
    EXPECT_EQ(engine->time_to_next_cycle(), 1ms);

    engine->set_paused(true);
    engine.clock.advance(10ms);
    EXPECT_EQ(engine->time_to_next_cycle(), 40ms);
}

TEST(Lockstep, EachCycleIsOneStepAndOneFrameThatShowsIt) {
    TaskQueue ui;
    Engine engine({.lockstep = true});
    engine.config().target_fps = 5;
    const Scene scene = engine.add_surface(std::make_unique<OffscreenAdapter>(Size{8, 8})).scene();
    const Sprite sprite = scene.add_layer({}).add_sprite({.velocity = {60.0F, 0.0F}});
    const Counter steps(engine.events().fixed_update);
    const Counter frames(engine.events().after_frame_render);
    engine.start_timer_driven(ui);

    for (int cycle = 1; cycle <= 200; ++cycle) {
        engine.tick();
        ASSERT_EQ(steps.count, cycle);
        ASSERT_EQ(frames.count, cycle);
        ASSERT_EQ(sprite.drawn_position(), sprite.position());
    }
}

}  // namespace
}  // namespace tethys::test
