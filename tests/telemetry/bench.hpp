#pragma once

#include <tethys/telemetry/profiler.hpp>

#include "support/errors.hpp"

namespace tethys::test {

using namespace std::chrono_literals;
using enum TelemetryAvailability;
using enum TelemetryMetricKind;

/// A profiler on a clock that the test moves, with one source and one metric.
struct Telemetry : testing::Test {
    ManualClock clock;
    RuntimeProfiler profiler{&clock};
    TelemetrySource source = profiler.register_source("Game");
    TelemetryMetric work = source.define("work");

    /// Lets the open window run out, and gives its summary of `key`.
    TelemetrySummary close(std::string_view key = "work") {
        clock.advance(250ms);
        return *profiler.get_latest_snapshot()->find("Game", key);
    }
};

}  // namespace tethys::test
