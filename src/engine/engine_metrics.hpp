#pragma once

#include <utility>

#include <tethys/telemetry/profiler.hpp>

#include "world/sprites/systems.hpp"

namespace tethys::detail {

/// The source "Engine".
class EngineMetrics {
    TelemetrySource source_;

public:
    explicit EngineMetrics(RuntimeProfiler& profiler) : source_(profiler.register_source("Engine", "Core")) {}

    const TelemetryMetric cycle = source_.define("cycle.cpu.ms");
    const TelemetryMetric background = source_.define("background.cpu.ms");
    const TelemetryMetric step = source_.define("step.cpu.ms");
    const TelemetryMetric objects = source_.define("objects.cpu.ms");
    const StepMetrics scenes{source_.define("collisions.cpu.ms"), source_.define("rigid_bodies.cpu.ms"),
                             source_.define("navigation.cpu.ms")};
    const TelemetryMetric foreground = source_.define("foreground.cpu.ms");

    void note_frame() {
        const std::int64_t generation = std::exchange(last_frame_generation_, source_.begin_sample());
        if (last_frame_generation_ != 0) {
            const Nanoseconds before = std::exchange(last_frame_, interval_.now());
            interval_.record(generation, to_milliseconds(last_frame_ - before));
        }
    }

    /// The wait of a minimised window is not a slow frame.
    void forget_last_frame() { last_frame_generation_ = 0; }

private:
    TelemetryMetric interval_ = source_.define("frame.interval.ms");
    std::int64_t last_frame_generation_ = 0;
    Nanoseconds last_frame_{};
};

}  // namespace tethys::detail
