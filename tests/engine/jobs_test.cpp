#include <thread>

#include "engine/test_engine.hpp"
#include "support/latch.hpp"

namespace tethys::test {
namespace {

void cycle_until_settled(TestEngine& engine, const Job& job) {
    while (job.pending()) {
        engine.run_one_cycle_after(1ms);
        std::this_thread::yield();
    }
}

TEST(Job, WorksOnAWorkerAndCompletesOnTheEngineThread) {
    TestEngine engine;
    std::thread::id worker;
    std::thread::id completer;

    const Job job =
        engine->jobs().submit([] { return std::make_unique<std::thread::id>(std::this_thread::get_id()); },
                              [&](std::unique_ptr<std::thread::id> result) {
                                  worker = *result;
                                  completer = std::this_thread::get_id();
                              });
    cycle_until_settled(engine, job);

    EXPECT_NE(worker, completer);
    EXPECT_NE(worker, std::thread::id());
    EXPECT_EQ(completer, std::this_thread::get_id());
}

TEST(Job, OneCancelledBeforeItStartsNeverRunsAndOneCancelledMeanwhileNeverCompletes) {
    TestEngine engine;
    engine->config().job_threads = 1;
    engine->initialize();
    test::Latch started(1);
    const auto until_cancelled = [&](const Job& job) {
        started.count_down();
        while (!job.cancelled()) {
            std::this_thread::yield();
        }
    };
    const Job running = engine->jobs().submit(until_cancelled, [] { ADD_FAILURE() << "completed"; });
    const Job waiting = engine->jobs().submit([] { ADD_FAILURE() << "started"; });
    const Job last = engine->jobs().submit([] {});
    started.wait();

    waiting.cancel();
    running.cancel();
    cycle_until_settled(engine, last);

    EXPECT_TRUE(running.cancelled());
    EXPECT_FALSE(last.cancelled());
}

TEST(Job, WithoutThreadsTheyRunWithinTheBudgetOfEachCycle) {
    TestEngine engine;
    engine->config().job_threads = 0;
    engine->config().job_budget_ms = 5.0;
    int done = 0;
    for (int job = 0; job < 10; ++job) {
        engine->jobs().submit([&] { engine.clock.advance(2ms); }, [&] { ++done; });
    }

    engine.run_one_cycle_after(1ms);
    EXPECT_EQ(done, 3);

    engine->config().job_budget_ms = 0.0;
    engine.run_one_cycle_after(1ms);
    EXPECT_EQ(done, 4);
}

TEST(Job, WithoutThreadsOneInPartsIsSpreadOverCycles) {
    TestEngine engine;
    engine->config().job_threads = 0;
    engine->config().job_budget_ms = 5.0;
    float parts = 0.0F;
    bool done = false;
    const Job job = engine->jobs().submit_in_parts([&] { return engine.clock.advance(2ms), ++parts / 8.0F; },
                                                   [&] { done = true; });

    engine.run_one_cycle_after(1ms);
    EXPECT_EQ(job.progress(), 3.0F / 8.0F);
    engine.run_one_cycle_after(1ms);
    EXPECT_FALSE(done);
    engine.run_one_cycle_after(1ms);
    EXPECT_TRUE(done);
    EXPECT_EQ(parts, 8.0F);
}

TEST(Job, OneInPartsStopsBetweenThemWhenItIsCancelled) {
    TestEngine engine;
    engine->initialize();
    const Job job = engine->jobs().submit_in_parts([] { return 0.5F; }, [] { ADD_FAILURE(); });
    while (job.progress() == 0.0F) {
        std::this_thread::yield();
    }

    job.cancel();
    engine->dispose();

    EXPECT_EQ(job.progress(), 0.5F);
}

TEST(Job, WhatItThrowsStopsTheEngine) {
    TestEngine engine;
    const Job job = engine->jobs().submit([] { throw Error(ErrorCode::io, "from a worker"); });

    EXPECT_ERROR(cycle_until_settled(engine, job), io, "from a worker");
    EXPECT_FALSE(engine->is_running());
}

TEST(Job, OneThatParksTheEngineOrFailsDuringShutdownNeitherHangsNorGoesUnheard) {
    TestEngine engine;
    engine->start(engine.ui);
    test::Latch started(1);
    engine->jobs().submit([&](const Job& self) {
        started.count_down();
        while (!self.cancelled()) {
            std::this_thread::yield();
        }
        const auto parked = engine->park();
        throw Error(ErrorCode::io, "disk full");
    });
    started.wait();

    EXPECT_ERROR(engine->dispose(), io, "disk full");
}

TEST(Job, DisposingCancelsAllAndIsSafeFromAWorker) {
    TestEngine engine;
    engine->start(engine.ui);
    test::Latch asked(1);
    const Job job = engine->jobs().submit([&](const Job& self) {
        engine->dispose();
        asked.count_down();
        while (!self.cancelled()) {
            std::this_thread::yield();
        }
    });
    asked.wait();
    EXPECT_TRUE(engine->is_disposing());

    engine->dispose();

    EXPECT_TRUE(job.cancelled());
    EXPECT_TRUE(engine->jobs().submit([] {}).cancelled());
}

}  // namespace
}  // namespace tethys::test
