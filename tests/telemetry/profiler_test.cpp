#include <atomic>
#include <cmath>
#include <thread>

#include "telemetry/bench.hpp"

namespace tethys::test {
namespace {

TEST_F(Telemetry, NothingIsCollectedWithoutARequest) {
    EXPECT_EQ(source.begin_sample(), 0);
    work.record(1.0);
    clock.advance(1s);
    EXPECT_EQ(profiler.get_latest_snapshot(), nullptr);

    const CollectionRequest request = profiler.start();
    EXPECT_EQ(close().count, 0);
}

TEST_F(Telemetry, RequestsAreIndependentAndTheLastPublishesThePartialWindow) {
    CollectionRequest first = profiler.start();
    CollectionRequest second = profiler.start();
    work.record(3.0);
    clock.advance(100ms);
    first.dispose();
    first.dispose();
    EXPECT_TRUE(profiler.is_collecting());
    EXPECT_TRUE(profiler.get_history().empty());

    second = {};
    EXPECT_FALSE(profiler.is_collecting());
    EXPECT_DOUBLE_EQ(profiler.get_latest_snapshot()->elapsed_seconds, 0.1);
    EXPECT_EQ(profiler.get_latest_snapshot()->find("Game", "work")->last, 3.0);
}

TEST_F(Telemetry, AWindowOfNoLengthIsNotPublished) {
    profiler.start().dispose();
    EXPECT_TRUE(profiler.get_history().empty());
}

TEST_F(Telemetry, AnObservationClosesAnExpiredWindowAndBelongsToTheNext) {
    const CollectionRequest request = profiler.start();
    clock.advance(249ms);
    work.record(1.0);
    EXPECT_EQ(profiler.get_latest_snapshot(), nullptr);
    clock.advance(51ms);
    work.record(2.0);
    clock.advance(10ms);

    const auto first = profiler.get_latest_snapshot();
    EXPECT_DOUBLE_EQ(first->elapsed_seconds, 0.3);
    EXPECT_EQ(first->find("Game", "work")->sum, 1.0);
    EXPECT_EQ(first->find("Game", "work")->last_observed_seconds, 0.249);
    EXPECT_EQ(close().sum, 2.0);
    EXPECT_EQ(profiler.get_latest_snapshot()->started_seconds, first->ended_seconds);
}

TEST_F(Telemetry, IdleTimeIsOneEmptyWindow) {
    const CollectionRequest request = profiler.start();
    clock.advance(1h);
    const auto history = profiler.get_history();
    ASSERT_EQ(history.size(), 1);
    EXPECT_EQ(history[0]->elapsed_seconds, 3600.0);
    EXPECT_EQ(*history[0]->find("Game", "work"), TelemetrySummary{.availability = not_yet_sampled});
}

TEST_F(Telemetry, ATimerThatSpansWindowsCountsWholeWhereItEnds) {
    const CollectionRequest request = profiler.start();
    {
        const ScopedTimer timer = work.time();
        clock.advance(400ms);
        work.time().cancel();
    }
    EXPECT_EQ(profiler.get_latest_snapshot()->find("Game", "work")->count, 0);
    const TelemetrySummary summary = close();
    EXPECT_EQ(summary.count, 1);
    EXPECT_EQ(summary.sum, 400.0);
}

TEST_F(Telemetry, HistoryKeepsTheNewestInOrderAndReadingTakesNothing) {
    profiler.configure({.history_capacity = 3});
    const CollectionRequest request = profiler.start();
    for (int window = 1; window <= 5; ++window) {
        work.record(window);
        close();
    }
    const auto history = profiler.get_history();
    ASSERT_EQ(history.size(), 3);
    EXPECT_EQ(history.front()->find("Game", "work")->last, 3.0);
    EXPECT_EQ(history.back()->find("Game", "work")->last, 5.0);
    EXPECT_EQ(profiler.get_history(), history);
}

TEST_F(Telemetry, TheFourAvailabilitiesAreDistinctAndZeroIsAMeasurement) {
    source.define("idle");
    source.define("lacking", sample, unsupported);
    source.define("meaningless", sample, not_applicable);
    const CollectionRequest request = profiler.start();
    for (const char* key : {"work", "lacking", "meaningless"}) {
        source.record(source.begin_sample(), key, 0.0);
    }
    EXPECT_EQ(close().availability, available);
    const auto window = profiler.get_latest_snapshot();
    EXPECT_EQ(window->find("Game", "work")->mean, 0.0);
    EXPECT_EQ(*window->find("Game", "idle"), TelemetrySummary{.availability = not_yet_sampled});
    EXPECT_EQ(*window->find("Game", "lacking"), TelemetrySummary{.availability = unsupported});
    EXPECT_EQ(*window->find("Game", "meaningless"), TelemetrySummary{.availability = not_applicable});
}

TEST_F(Telemetry, ADefinitionOnlyEverUpgradesAnUnsupportedMetric) {
    const CollectionRequest request = profiler.start();
    const TelemetryMetric late = source.define("late", sample, unsupported);
    source.define("never", sample, not_applicable);
    source.define("late", gauge);
    source.define("never").record(1.0);
    source.define("work", gauge, unsupported).record(2.0);
    late.record(3.0);

    EXPECT_EQ(close().kind, sample);
    const auto window = profiler.get_latest_snapshot();
    EXPECT_EQ(window->find("Game", "work")->last, 2.0);
    EXPECT_EQ(window->find("Game", "late")->percentile(50), 3.0);
    EXPECT_EQ(window->find("Game", "never")->availability, not_applicable);
}

TEST_F(Telemetry, NonFiniteValuesAndUndefinedKeysAreIgnored) {
    const CollectionRequest request = profiler.start();
    work.record(NAN);
    source.record(source.begin_sample(), "work", INFINITY);
    // The same address, with another key in it.
    std::string key = "work";
    source.record(source.begin_sample(), key, 1.0);
    key = "worn";
    source.record(source.begin_sample(), key, 1.0);
    EXPECT_EQ(close().count, 1);
    EXPECT_EQ(profiler.get_latest_snapshot()->find("Game", "worn"), nullptr);
}

TEST_F(Telemetry, ResetClearsAllButTheRequestsAndRejectsWorkInFlight) {
    const CollectionRequest request = profiler.start();
    work.record(1.0);
    close();
    work.record(2.0);
    const std::int64_t before = source.begin_sample();
    ScopedTimer timer = work.time();
    clock.advance(100ms);

    profiler.reset();
    work.record(before, 3.0);
    timer.stop();
    EXPECT_TRUE(profiler.get_history().empty());
    EXPECT_EQ(profiler.generation(), before + 1);
    EXPECT_EQ(close().count, 0);
    EXPECT_EQ(profiler.get_latest_snapshot()->elapsed_seconds, 0.25);
}

TEST_F(Telemetry, ARestartKeepsTheHistoryAndLeavesOutTheGap) {
    CollectionRequest request = profiler.start();
    const std::int64_t before = source.begin_sample();
    clock.advance(100ms);
    request.dispose();
    work.record(before, 1.0);
    clock.advance(1h);
    request = profiler.start();
    work.record(before, 1.0);

    EXPECT_EQ(close().count, 0);
    const auto history = profiler.get_history();
    ASSERT_EQ(history.size(), 2);
    EXPECT_EQ(history[1]->elapsed_seconds, 0.25);
    EXPECT_EQ(history[1]->generation, history[0]->generation + 1);
}

TEST_F(Telemetry, ACounterHasADeltaOnlyAfterABaselineOfItsGeneration) {
    const TelemetryMetric total = source.define("total", lifetime_counter);
    CollectionRequest request = profiler.start();
    const auto delta_after = [&](double value) {
        total.record(value);
        return close("total").window_delta;
    };
    EXPECT_EQ(delta_after(100), std::nullopt);
    total.record(103);
    EXPECT_EQ(delta_after(110), 10.0);
    EXPECT_EQ(close("total").window_delta, std::nullopt);
    EXPECT_EQ(delta_after(110), 0.0);

    profiler.reset();
    EXPECT_EQ(delta_after(150), std::nullopt);
    request.dispose();
    request = profiler.start();
    EXPECT_EQ(delta_after(500), std::nullopt);
    EXPECT_EQ(delta_after(501), 1.0);
}

TEST_F(Telemetry, ARetiredSourceGivesItsLastWindowAndThenNothing) {
    const CollectionRequest request = profiler.start();
    const std::int64_t generation = source.begin_sample();
    work.record(1.0);
    source.dispose();
    work.record(generation, 2.0);

    EXPECT_FALSE(source);
    EXPECT_EQ(work.begin_sample(), 0);
    EXPECT_EQ(close().sum, 1.0);
    clock.advance(250ms);
    EXPECT_TRUE(profiler.get_latest_snapshot()->sources.empty());
}

TEST_F(Telemetry, ARefusedSourceStaysEmptyAndTruncationStaysVisible) {
    profiler.configure({.source_capacity = 1});
    const TelemetrySource refused = profiler.register_source("Late");
    EXPECT_FALSE(refused);
    EXPECT_FALSE(refused.define("key"));
    source = {};

    const CollectionRequest request = profiler.start();
    profiler.reset();
    clock.advance(250ms);
    EXPECT_TRUE(profiler.get_latest_snapshot()->sources.empty());
    EXPECT_TRUE(profiler.get_latest_snapshot()->truncated);
    EXPECT_TRUE(profiler.register_source("Later"));
}

TEST_F(Telemetry, MetricsBeyondTheCapacityAreRefused) {
    profiler.configure({.metric_capacity = 8});
    const CollectionRequest request = profiler.start();
    for (int index = 1; index < 8; ++index) {
        EXPECT_TRUE(source.define(std::to_string(index)));
    }
    close();
    EXPECT_FALSE(profiler.get_latest_snapshot()->truncated);
    EXPECT_TRUE(source.define("work"));
    EXPECT_FALSE(source.define("ninth"));
    close();
    EXPECT_TRUE(profiler.get_latest_snapshot()->truncated);
}

TEST_F(Telemetry, NamesHaveAtMost96Characters) {
    std::string name;
    for (int count = 0; count < 96; ++count) {
        name += "é";
    }
    EXPECT_TRUE(profiler.register_source(name, name).define(name));
    EXPECT_FALSE(profiler.register_source(name + "x"));
    EXPECT_FALSE(profiler.register_source("Fine", name + "x"));
    EXPECT_FALSE(source.define(name + "x"));
    EXPECT_FALSE(source.define(""));
}

TEST_F(Telemetry, OptionsOutOfRangeAreErrorsThatNameTheRange) {
    const std::vector<std::pair<TelemetryOptions, std::string>> cases{
        {{.interval = 9ms}, "from 0.01 to 60"},
        {{.interval = 61s}, "from 0.01 to 60"},
        {{.interval = Seconds(NAN)}, "from 0.01 to 60"},
        {{.history_capacity = 0}, "history_capacity must be from 1 to 1024"},
        {{.history_capacity = 1025}, "history_capacity must be from 1 to 1024"},
        {{.source_capacity = 0}, "source_capacity must be from 1 to 64"},
        {{.source_capacity = 65}, "source_capacity must be from 1 to 64"},
        {{.metric_capacity = 7}, "metric_capacity must be from 8 to 512"},
        {{.metric_capacity = 513}, "metric_capacity must be from 8 to 512"},
        {{1s, 33, 64, 512}, "to 1048576"},
        {{124ms, 1, 64, 512}, "to 262144"}};
    for (const auto& refused : cases) {
        EXPECT_ERROR(profiler.configure(refused.first), invalid_argument, refused.second);
    }
    EXPECT_EQ(profiler.options().interval, 250ms);
    EXPECT_EQ(profiler.options().history_capacity * profiler.options().source_capacity *
                  profiler.options().metric_capacity,
              245760);
    for (const TelemetryOptions& edge :
         {TelemetryOptions{125ms, 32, 64, 512}, {10ms, 1, 1, 8}, {60s, 1024, 2, 512}}) {
        profiler.configure(edge);
    }
}

TEST_F(Telemetry, ConfiguringNeedsNoRequestsAndRoomForWhatIsRegistered) {
    CollectionRequest request = profiler.start();
    EXPECT_ERROR(profiler.configure({}), invalid_state, "collection requests");
    request.dispose();

    const TelemetrySource second = profiler.register_source("Second");
    for (int index = 0; index < 9; ++index) {
        second.define(std::to_string(index));
    }
    EXPECT_ERROR(profiler.configure({.source_capacity = 1}), invalid_argument, "from 2 to 64");
    EXPECT_ERROR(profiler.configure({.metric_capacity = 8}), invalid_argument, "\"Second\", must be from 9");
}

TEST(Profiler, SnapshotsRequestsAndSourcesOutliveIt) {
    ManualClock clock;
    auto profiler = std::make_unique<RuntimeProfiler>(&clock);
    const TelemetrySource source = profiler->register_source("Game");
    const TelemetryMetric work = source.define("work");
    const CollectionRequest request = profiler->start();
    work.record(1.0);
    clock.advance(1s);
    const auto snapshot = profiler->get_latest_snapshot();
    const ScopedTimer timer = work.time();

    profiler.reset();
    work.record(2.0);
    EXPECT_FALSE(request.active());
    EXPECT_FALSE(source);
    EXPECT_EQ(snapshot->find("Game", "work")->sum, 1.0);
}

TEST(Profiler, TheRealClockClosesWindowsOnObservationsAlone) {
    RuntimeProfiler profiler;
    profiler.configure({.interval = 10ms, .history_capacity = 1024, .source_capacity = 1});
    const TelemetrySource source = profiler.register_source("Game");
    CollectionRequest request = profiler.start();
    for (int turn = 0; turn < 3; ++turn) {
        source.define("work").record(1.0);
        std::this_thread::sleep_for(30ms);
    }
    request.dispose();
    ASSERT_GE(profiler.get_history().size(), 2);
    for (const auto& window : profiler.get_history()) {
        const double seen =
            window->find("Game", "work")->last_observed_seconds.value_or(window->ended_seconds);
        EXPECT_TRUE(seen >= window->started_seconds && seen <= window->ended_seconds) << seen;
    }
}

TEST_F(Telemetry, WritersOnManyThreadsLoseNothing) {
    profiler.configure({.history_capacity = 512});
    CollectionRequest request = profiler.start();
    std::vector<std::jthread> writers;
    writers.reserve(4);
    for (int thread = 0; thread < 4; ++thread) {
        writers.emplace_back([&] {
            for (int turn = 0; turn < 5000; ++turn) {
                clock.advance(1ms);
                source.record(source.begin_sample(), "work", 2.0);
            }
        });
    }
    writers.clear();
    clock.advance(1ms);
    request.dispose();

    TelemetrySummary all;
    for (const auto& window : profiler.get_history()) {
        all = TelemetrySummary::combine(all, *window->find("Game", "work"));
    }
    EXPECT_EQ(all.count, 20000);
    EXPECT_EQ(all.sum, 40000.0);
}

TEST_F(Telemetry, WritersReadersAndResetsAtOnceNeverShowAnotherGenerationsWork) {
    std::atomic<int> checked = 0;
    const auto write = [&] {
        const std::int64_t generation = work.begin_sample();
        clock.advance(20ms);
        work.record(generation, static_cast<double>(generation));
    };
    const auto read = [&] {
        for (const auto& window : profiler.get_history()) {
            const TelemetrySummary& summary = *window->find("Game", "work");
            const auto generation = static_cast<double>(window->generation);
            EXPECT_TRUE(summary.count == 0 || (summary.min == generation && summary.max == generation));
            checked += summary.count > 0 ? 1 : 0;
        }
    };
    const auto churn = [&] {
        const CollectionRequest request = profiler.start();
        const TelemetrySource passing = profiler.register_source("Passing");
        const ScopedTimer timer = passing.define("time").time();
        write();
        clock.advance(250ms);
        read();
        profiler.reset();
    };
    std::vector<std::jthread> threads;
    for (const auto& work_of_one : std::vector<std::function<void()>>{write, write, read, churn, churn}) {
        threads.emplace_back([&, work_of_one] {
            for (int turn = 0; turn < 500 || checked == 0; ++turn) {
                work_of_one();
            }
        });
    }
}

}  // namespace
}  // namespace tethys::test
