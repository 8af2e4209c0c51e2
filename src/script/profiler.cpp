#include "script/profiler.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "telemetry/collector.hpp"

namespace tethys::script {
namespace {

constexpr std::string_view source_name = "Lua";
constexpr std::chrono::microseconds longest_gap_in_span{50};
constexpr int most_sampled_calls = 32;

}  // namespace

Profiler::Profiler(RuntimeProfiler& profiler)
    : collector_(detail::Collector::of(profiler)),
      source_(profiler.register_source(source_name, LUA_VERSION)) {}

bool Profiler::enter() {
    measuring_ = collector_.live_generation() != 0;
    if (measuring_) {
        ++callback_count_;
        scripts_.piece_start = collector_.now();
    }
    return measuring_;
}

void Profiler::leave() {
    if (std::exchange(measuring_, false)) {
        end_piece(scripts_);
    }
}

void Profiler::note_collecting(bool begins) {
    if (measuring_ && begins) {
        collecting_.piece_start = collector_.now();
    } else if (measuring_) {
        end_piece(collecting_);
    }
}

void Profiler::end_piece(Work& work) {
    if (work.span_end == Nanoseconds() || work.piece_start - work.span_end > longest_gap_in_span) {
        end_span(work);
        work.span_start = work.piece_start;
    }
    work.span_end = collector_.now();
    work.total += work.span_end - work.piece_start;
}

void Profiler::end_span(Work& work) {
    if (const Nanoseconds end = std::exchange(work.span_end, {}); end != Nanoseconds()) {
        collector_.trace_script_span(source_name, work.key, work.span_start, end);
    }
}

void Profiler::sample(lua_State* lua, Nanoseconds time, FunctionNames& names) {
    if (!measuring_ || time == Nanoseconds()) {
        return;
    }
    TelemetryHotLine line{.function = "timers, tweens and tasks", .milliseconds = to_milliseconds(time)};
    std::vector<std::string> calls;
    for_each_games_call(lua, most_sampled_calls, [&](const lua_Debug& call) {
        if (calls.push_back(names.label_of(call)); calls.size() == 1) {
            line = {calls.front(), std::string(file_of(call)), call.currentline, line.milliseconds};
        }
        return collector_.is_tracing();
    });
    std::ranges::reverse(calls);
    collector_.record_script_sample(line, std::move(calls));
}

void Profiler::end_frame(std::size_t memory_bytes) {
    for (Work* const work : {&scripts_, &collecting_}) {
        end_span(*work);
        work->metric.record(to_milliseconds(std::exchange(work->total, {})));
    }
    callbacks_.record(std::exchange(callback_count_, 0));
    memory_.record(std::floor(static_cast<double>(memory_bytes) / 1024.0));
}

}  // namespace tethys::script
