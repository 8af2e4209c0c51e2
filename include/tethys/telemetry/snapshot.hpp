// What a profiler publishes. It is plain data, which refers to nothing in the game.

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tethys {

enum class TelemetryAvailability : std::uint8_t {
    available,        ///< It was observed in this window, even if it was zero.
    not_yet_sampled,  ///< It can be observed, and was not in this window.
    unsupported,      ///< It has a meaning here, and nothing measures it.
    not_applicable,   ///< It has no meaning here.
};

enum class TelemetryMetricKind : std::uint8_t {
    sample,            ///< One observation for each piece of work, such as its duration.
    gauge,             ///< A state: read `last`.
    lifetime_counter,  ///< A total that only grows: read `last` or `window_delta`.
};

/// How many samples fell into one of the histogram's 4,097 ranges.
struct TelemetryBucket {
    int index = 0;
    std::int64_t count = 0;

    bool operator==(const TelemetryBucket&) const = default;
};

/// The observations of one metric in a stretch of time. The optional parts are there if `count` is not zero.
struct TelemetrySummary {
    TelemetryMetricKind kind = TelemetryMetricKind::sample;
    TelemetryAvailability availability = TelemetryAvailability::not_yet_sampled;
    std::int64_t count = 0;
    double sum = 0.0;
    std::optional<double> min{};
    std::optional<double> max{};
    std::optional<double> mean{};
    std::optional<double> last{};
    /// On the profiler's clock.
    std::optional<double> last_observed_seconds{};
    /// How much a lifetime counter grew. The first observation of a generation is only the baseline.
    std::optional<double> window_delta{};
    /// For samples: the ranges that are not empty, in order.
    std::vector<TelemetryBucket> histogram{};

    /// The least sample that `percent` in a hundred of them do not exceed, to within 1/64 of its value, if
    /// that is from 6e-8 to 1e12 in size. Nothing for other kinds of metric.
    std::optional<double> percentile(double percent) const;

    /// The summary of all their observations together. They must be of one kind.
    static TelemetrySummary combine(std::span<const TelemetrySummary> summaries);
    static TelemetrySummary combine(const TelemetrySummary& earlier, const TelemetrySummary& later);

    bool operator==(const TelemetrySummary&) const = default;
};

struct TelemetrySourceSnapshot {
    /// No other source of the profiler has it, whatever its name.
    std::int64_t id = 0;
    std::string name{};
    std::string backend{};
    std::map<std::string, TelemetrySummary, std::less<>> metrics{};
};

/// The time that samples have put down to one line of a script, with its calls into the engine, but without
/// the other functions of scripts that it calls.
struct TelemetryHotLine {
    /// With where that begins, as in "update (hero.lua:12)".
    std::string function{};
    std::string file{};
    int line = 0;
    double milliseconds = 0.0;
};

/// One window of time.
struct TelemetrySnapshot {
    /// Windows of different generations have a reset or a gap between them.
    std::int64_t generation = 0;
    /// On the profiler's clock.
    double started_seconds = 0.0;
    double ended_seconds = 0.0;
    double elapsed_seconds = 0.0;
    /// A source or a metric has been refused, or detail left out, since the profiler was made.
    bool truncated = false;
    /// In the order in which they were registered.
    std::vector<TelemetrySourceSnapshot> sources{};
    /// The costliest first.
    std::vector<TelemetryHotLine> hot_lines{};

    /// In the first source of that name. Null if there is no such metric.
    const TelemetrySummary* find(std::string_view source, std::string_view key) const;
};

}  // namespace tethys
