#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include <tethys/core/time.hpp>

namespace tethys::detail {

/// The latest observations of a run, one by one, for Perfetto. One profiler at a time writes to it, under its
/// lock.
class Trace {
public:
    explicit Trace(std::size_t capacity = 1'000'000) { events_.reserve(capacity); }

    /// Times are on another profiler's clock from here on, which now reads `now`.
    void follow_clock_at(Nanoseconds now);

    std::uint32_t track(std::string_view source, std::string_view key);

    void add_span(std::uint32_t track, Nanoseconds start, Nanoseconds end);
    /// These two have rows of their own, as they do not lie neatly inside the spans of a thread.
    void add_script_span(std::uint32_t track, Nanoseconds start, Nanoseconds end);
    /// `calls` go from the outermost on. Those that the sample just before had too become one longer span.
    void add_sample(std::span<const std::string> calls, Nanoseconds start, Nanoseconds end);
    /// Only a change is kept.
    void add_value(std::uint32_t track, Nanoseconds time, double value);

    /// How many of the oldest events have made way.
    std::size_t dropped() const { return added_ - events_.size(); }

    /// In the JSON trace event format.
    std::string to_json() const;

private:
    enum class Row : std::uint8_t { thread, scripts, samples };

    struct Event {
        Nanoseconds time;
        /// For a span, its microseconds.
        double value;
        /// None for a value.
        std::thread::id thread;
        std::uint32_t track;
        Row row = Row::thread;
    };

    void add(const Event& event);

    SteadyClock clock_;
    Nanoseconds birth_ = clock_.now();
    Nanoseconds shift_{};
    std::thread::id ui_thread_ = std::this_thread::get_id();
    /// By source and key.
    std::map<std::pair<std::string, std::string>, std::uint32_t> tracks_;
    std::vector<double> last_values_;
    std::vector<Event> events_;
    std::size_t added_ = 0;
    /// The events of the last sample, by how many had been added before them, and when it ended.
    std::vector<std::size_t> sampled_;
    Nanoseconds sampled_until_{};
};

}  // namespace tethys::detail
