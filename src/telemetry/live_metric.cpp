#include "telemetry/live_metric.hpp"

#include <utility>

namespace tethys::detail {

TelemetrySummary LiveMetric::take_summary() {
    if (tally.count == 0) {
        return {.kind = kind, .availability = when_empty};
    }
    const Tally taken = std::exchange(tally, {});
    TelemetrySummary summary{.kind = kind,
                             .availability = TelemetryAvailability::available,
                             .count = taken.count,
                             .sum = taken.sum,
                             .min = taken.min,
                             .max = taken.max,
                             .mean = taken.sum / static_cast<double>(taken.count),
                             .last = taken.last,
                             .last_observed_seconds = Seconds(taken.last_observed).count(),
                             .window_delta = taken.growth};
    const int last = buckets.empty() ? -1 : histogram::bucket_of(taken.max);
    for (int index = histogram::bucket_of(taken.min); index <= last; ++index) {
        if (buckets[index] != 0) {
            summary.histogram.push_back({index, std::exchange(buckets[index], 0)});
        }
    }
    return summary;
}

TelemetrySourceSnapshot LiveSource::take_snapshot() {
    TelemetrySourceSnapshot snapshot{id, name, backend};
    for (auto& [key, metric] : metrics) {
        snapshot.metrics.emplace_hint(snapshot.metrics.end(), key, metric.take_summary());
    }
    return snapshot;
}

}  // namespace tethys::detail
