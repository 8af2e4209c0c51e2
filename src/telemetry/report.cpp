#include "telemetry/report.hpp"

#include <array>

#include <nlohmann/json.hpp>

namespace tethys::detail {
namespace {

using nlohmann::ordered_json;

ordered_json summary_to_json(const TelemetrySummary& summary) {
    constexpr std::array kinds{"sample", "gauge", "lifetime_counter"};
    const auto or_null = [](const std::optional<double>& value) {
        return value ? ordered_json(*value) : ordered_json();
    };
    ordered_json json{{"availability", name_of(summary.availability)},
                      {"kind", kinds.at(static_cast<std::size_t>(summary.kind))},
                      {"count", summary.count},
                      {"sum", summary.sum}};
    for (const auto& [name, value] : {std::pair("min", summary.min),
                                      {"max", summary.max},
                                      {"mean", summary.mean},
                                      {"last", summary.last},
                                      {"p50", summary.percentile(50)},
                                      {"p95", summary.percentile(95)},
                                      {"p99", summary.percentile(99)},
                                      {"window_delta", summary.window_delta}}) {
        json[name] = or_null(value);
    }
    return json;
}

}  // namespace

std::string_view name_of(TelemetryAvailability availability) {
    constexpr std::array names{"available", "not_yet_sampled", "unsupported", "not_applicable"};
    return names.at(static_cast<std::size_t>(availability));
}

ordered_json to_json(const TelemetrySnapshot& snapshot) {
    ordered_json sources = ordered_json::array();
    for (const TelemetrySourceSnapshot& source : snapshot.sources) {
        ordered_json::object_t metrics;
        for (const auto& [key, summary] : source.metrics) {
            metrics.emplace_back(key, summary_to_json(summary));
        }
        sources.push_back(
            {{"name", source.name}, {"backend", source.backend}, {"metrics", std::move(metrics)}});
    }
    return {{"version", 1},
            {"elapsed_seconds", snapshot.elapsed_seconds},
            {"truncated", snapshot.truncated},
            {"sources", std::move(sources)}};
}

std::string profile_text(const TelemetrySnapshot& snapshot) {
    return to_json_text(to_json(snapshot), 1) + "\n";
}

std::string to_json_text(const ordered_json& value, int indent) {
    return value.dump(indent, ' ', false, ordered_json::error_handler_t::replace);
}

std::string to_json_text(const std::string& text) { return to_json_text(ordered_json(text), -1); }

}  // namespace tethys::detail
