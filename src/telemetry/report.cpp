#include "telemetry/report.hpp"

#include <array>

namespace tethys::detail {
namespace {

Json summary_to_json(const TelemetrySummary& summary) {
    constexpr std::array kinds{"sample", "gauge", "lifetime_counter"};
    Json json = Json::object({{"availability", name_of(summary.availability)},
                              {"kind", kinds.at(static_cast<std::size_t>(summary.kind))},
                              {"count", summary.count},
                              {"sum", summary.sum}});
    for (const auto& [name, value] : {std::pair("min", summary.min),
                                      {"max", summary.max},
                                      {"mean", summary.mean},
                                      {"last", summary.last},
                                      {"p50", summary.percentile(50)},
                                      {"p95", summary.percentile(95)},
                                      {"p99", summary.percentile(99)},
                                      {"window_delta", summary.window_delta}}) {
        json.add(name, value ? Json(*value) : Json());
    }
    return json;
}

}  // namespace

std::string_view name_of(TelemetryAvailability availability) {
    constexpr std::array names{"available", "not_yet_sampled", "unsupported", "not_applicable"};
    return names.at(static_cast<std::size_t>(availability));
}

Json to_json(const TelemetrySnapshot& snapshot) {
    Json json = Json::object(
        {{"version", 1}, {"elapsed_seconds", snapshot.elapsed_seconds}, {"truncated", snapshot.truncated}});
    Json& sources = json.add("sources", Json::array());
    for (const TelemetrySourceSnapshot& source : snapshot.sources) {
        Json& metrics = sources.append(Json::object({{"name", source.name}, {"backend", source.backend}}))
                            .add("metrics", Json::object());
        for (const auto& [key, summary] : source.metrics) {
            metrics.add(key, summary_to_json(summary));
        }
    }
    if (!snapshot.hot_lines.empty()) {
        Json& lines = json.add("hot_lines", Json::array());
        for (const auto& [function, file, line, milliseconds] : snapshot.hot_lines) {
            lines.append(
                Json::object({{"function", function}, {"file", file}, {"line", line}, {"ms", milliseconds}}));
        }
    }
    return json;
}

std::string profile_text(const TelemetrySnapshot& snapshot) { return to_json(snapshot).to_text(1) + "\n"; }

}  // namespace tethys::detail
