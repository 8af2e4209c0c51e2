#include "telemetry/run_record.hpp"

#include <algorithm>

namespace tethys::detail {
namespace {

/// False if something had to be left out.
bool add_to_total(const TelemetrySourceSnapshot& source, TelemetrySourceSnapshot& total) {
    constexpr std::size_t max_metrics = 4096;
    bool whole = true;
    for (const auto& [key, summary] : source.metrics) {
        const auto known = total.metrics.find(key);
        if (known == total.metrics.end() && total.metrics.size() < max_metrics) {
            total.metrics.emplace(key, summary);
        } else if (known == total.metrics.end() || known->second.kind != summary.kind) {
            whole = false;
        } else {
            // Each engine's clock starts again, and what comes later is later.
            known->second.last_observed_seconds =
                summary.count > 0 ? std::nullopt : known->second.last_observed_seconds;
            known->second = TelemetrySummary::combine(known->second, summary);
        }
    }
    return whole;
}

}  // namespace

void RunRecord::add(const TelemetrySnapshot& window) {
    total.elapsed_seconds += window.elapsed_seconds;
    total.truncated = total.truncated || window.truncated;
    for (const TelemetryHotLine& line : window.hot_lines) {
        hot_lines.add(line);
    }
    for (const TelemetrySourceSnapshot& source : window.sources) {
        const auto known = std::ranges::find(total.sources, source.name, &TelemetrySourceSnapshot::name);
        if (known == total.sources.end() && total.sources.size() < max_sources) {
            total.sources.push_back(source);
        } else if (known == total.sources.end() || !add_to_total(source, *known)) {
            total.truncated = true;
        }
    }
}

}  // namespace tethys::detail
