#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tethys/telemetry/profiler.hpp>

#include "telemetry/histogram.hpp"

namespace tethys::detail {

/// One metric's share of the open window.
struct LiveMetric {
    /// In the map of its source.
    std::string_view key{};
    TelemetryMetricKind kind = TelemetryMetricKind::sample;
    /// `not_yet_sampled` if it is supported.
    TelemetryAvailability when_empty = TelemetryAvailability::not_yet_sampled;
    /// What the trace calls it, if there is one.
    std::uint32_t track = 0;

    struct Tally {
        std::int64_t count = 0;
        double sum = 0.0;
        double min = std::numeric_limits<double>::infinity();
        double max = -std::numeric_limits<double>::infinity();
        double last = 0.0;
        Nanoseconds last_observed{};
        std::optional<double> growth{};
    } tally{};

    /// For samples, from when collection first starts.
    std::vector<std::uint32_t> buckets{};
    /// A lifetime counter's last value in this generation.
    std::optional<double> baseline{};

    bool supported() const { return when_empty == TelemetryAvailability::not_yet_sampled; }

    void prepare() {
        if (kind == TelemetryMetricKind::sample && supported()) {
            buckets.resize(histogram::size);
        }
    }

    void add(double value, Nanoseconds now) {
        ++tally.count;
        tally.sum += value;
        tally.min = std::min(tally.min, value);
        tally.max = std::max(tally.max, value);
        tally.last = value;
        tally.last_observed = now;
        if (kind == TelemetryMetricKind::sample) {
            ++buckets[histogram::bucket_of(value)];
        } else if (kind == TelemetryMetricKind::lifetime_counter) {
            // A counter that has gone back has started again, and counts from there.
            if (baseline) {
                tally.growth = tally.growth.value_or(0.0) + std::max(value - *baseline, 0.0);
            }
            baseline = value;
        }
    }

    /// Leaves it empty for the next window.
    TelemetrySummary take_summary();
};

/// A call to `memcmp` would be a fifth of an observation. Compared eight bytes at a time, it is inlined.
inline bool is_same_key(std::string_view one, std::string_view other) {
    constexpr std::size_t word = 8;
    if (one.size() != other.size() || one.size() < word) {
        return one == other;
    }
    for (std::size_t at = 0; at + word < one.size(); at += word) {
        if (std::memcmp(&one[at], &other[at], word) != 0) {
            return false;
        }
    }
    return std::memcmp(&one[one.size() - word], &other[one.size() - word], word) == 0;
}

/// All but `retired` is guarded by the collector's lock.
struct LiveSource {
    std::shared_ptr<Collector> collector;
    std::int64_t id = 0;
    std::string name;
    std::string backend;
    std::map<std::string, LiveMetric, std::less<>> metrics;
    std::atomic<bool> retired = false;

    /// Null if it is not defined.
    LiveMetric* find(std::string_view key) {
        // Keys are nearly always literals, so the address of one foretells its metric.
        LiveMetric*& guess = recent_[reinterpret_cast<std::uintptr_t>(key.data()) % recent_.size()];
        if (guess == nullptr || !is_same_key(guess->key, key)) {
            const auto found = metrics.find(key);
            guess = found == metrics.end() ? nullptr : &found->second;
        }
        return guess;
    }

    TelemetrySourceSnapshot take_snapshot();

private:
    std::array<LiveMetric*, 64> recent_{};
};

}  // namespace tethys::detail
