#pragma once

#include <string>
#include <vector>

#include <tethys/telemetry/profiler.hpp>

#include "script/frames.hpp"

namespace tethys::script {

/// The source "Lua", and the samples that say where scripts spend their time.
class Profiler {
public:
    static constexpr std::chrono::milliseconds sampling_period{1};

    explicit Profiler(RuntimeProfiler& profiler);

    /// Around each outermost callback. The first says whether anyone is collecting.
    bool enter();
    void leave();
    void note_collecting(bool begins);

    /// In an interrupt: puts `time` down to the calls that are under way.
    void sample(lua_State* lua, Nanoseconds time, FunctionNames& names);

    /// Records the totals since the last frame.
    void end_frame(std::size_t memory_bytes);

private:
    /// Work that comes in many small pieces. In a trace, those that follow each other closely are one span.
    struct Work {
        std::string_view key;
        TelemetryMetric metric;
        Nanoseconds total{};
        Nanoseconds piece_start{};
        Nanoseconds span_start{};
        Nanoseconds span_end{};
    };

    Work define_work(std::string_view key) const { return {key, source_.define(key)}; }
    void end_piece(Work& work);
    void end_span(Work& work);

    detail::Collector& collector_;
    TelemetrySource source_;
    Work scripts_ = define_work("scripts.cpu.ms");
    Work collecting_ = define_work("collector.cpu.ms");
    TelemetryMetric callbacks_ = source_.define("callbacks");
    TelemetryMetric memory_ = source_.define("memory.kb", TelemetryMetricKind::gauge);
    int callback_count_ = 0;
    bool measuring_ = false;
};

}  // namespace tethys::script
