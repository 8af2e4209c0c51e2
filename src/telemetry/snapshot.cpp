#include <algorithm>
#include <cmath>

#include <tethys/core/error.hpp>
#include <tethys/telemetry/snapshot.hpp>

#include "core/checks.hpp"
#include "telemetry/histogram.hpp"

namespace tethys {
namespace {

std::vector<TelemetryBucket> merged(const std::vector<TelemetryBucket>& one,
                                    const std::vector<TelemetryBucket>& other) {
    std::vector<TelemetryBucket> both;
    std::ranges::merge(one, other, std::back_inserter(both), {}, &TelemetryBucket::index,
                       &TelemetryBucket::index);
    std::vector<TelemetryBucket> sums;
    for (const TelemetryBucket& bucket : both) {
        if (!sums.empty() && sums.back().index == bucket.index) {
            sums.back().count += bucket.count;
        } else {
            sums.push_back(bucket);
        }
    }
    return sums;
}

}  // namespace

std::optional<double> TelemetrySummary::percentile(double percent) const {
    detail::require_in_range(percent, 0.0, 100.0, "a percentile");
    if (histogram.empty() || !min || !max) {
        return std::nullopt;
    }
    // Less a little, so that 99.9% of 1,000 is not rounded up to all of them.
    auto rank = static_cast<std::int64_t>(std::ceil(percent * static_cast<double>(count) / 100.0 - 1e-6));
    if (rank <= 1 || rank >= count) {
        return rank <= 1 ? min : max;
    }
    for (const TelemetryBucket& bucket : histogram) {
        rank -= bucket.count;
        if (rank <= 0) {
            return std::clamp(detail::histogram::middle_of(bucket.index), *min, *max);
        }
    }
    return max;
}

TelemetrySummary TelemetrySummary::combine(const TelemetrySummary& earlier, const TelemetrySummary& later) {
    if (earlier.kind != later.kind) {
        throw Error(ErrorCode::invalid_argument, "summaries of different kinds of metric cannot be combined");
    }
    if (earlier.count == 0 || later.count == 0) {
        return later.availability < earlier.availability ? later : earlier;
    }
    TelemetrySummary all = later.last_observed_seconds < earlier.last_observed_seconds ? earlier : later;
    all.count = earlier.count + later.count;
    all.sum = earlier.sum + later.sum;
    all.mean = all.sum / static_cast<double>(all.count);
    all.min = std::min(earlier.min, later.min);
    all.max = std::max(earlier.max, later.max);
    if (earlier.window_delta || later.window_delta) {
        all.window_delta = earlier.window_delta.value_or(0.0) + later.window_delta.value_or(0.0);
    }
    all.histogram = merged(earlier.histogram, later.histogram);
    return all;
}

TelemetrySummary TelemetrySummary::combine(std::span<const TelemetrySummary> summaries) {
    TelemetrySummary all = summaries.empty() ? TelemetrySummary() : summaries.front();
    for (const TelemetrySummary& next : summaries.subspan(summaries.empty() ? 0 : 1)) {
        all = combine(all, next);
    }
    return all;
}

const TelemetrySummary* TelemetrySnapshot::find(std::string_view source, std::string_view key) const {
    const auto named = std::ranges::find(sources, source, &TelemetrySourceSnapshot::name);
    if (named == sources.end()) {
        return nullptr;
    }
    const auto metric = named->metrics.find(key);
    return metric == named->metrics.end() ? nullptr : &metric->second;
}

}  // namespace tethys
