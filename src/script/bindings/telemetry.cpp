#include "script/bindings/types.hpp"

namespace tethys::script {
namespace {

struct MetricFigures {
    std::int64_t count = 0;
    double elapsed_seconds = 0.0;
    std::optional<double> mean, min, max, last, p50, p95, p99;
};

struct OverlayOptions {
    std::string graph_metric = ProfilerWidgetOptions().graph_metric;
    std::function<std::vector<std::string>()> lines;
};

}  // namespace

TETHYS_FIELDS(MetricFigures, FIELD(count), FIELD(elapsed_seconds), FIELD(mean), FIELD(min), FIELD(max),
              FIELD(last), FIELD(p50), FIELD(p95), FIELD(p99))
TETHYS_FIELDS(OverlayOptions, FIELD(graph_metric), FIELD(lines))

namespace {

TelemetryMetric define_metric(Runtime& runtime, RuntimeProfiler& profiler, const std::string& source,
                              std::string_view key, std::optional<TelemetryMetricKind> kind) {
    TelemetrySource& own = runtime.telemetry.sources[source];
    if (!own) {
        own = profiler.register_source(source, "Lua");
    }
    return own.define(key, kind.value_or(TelemetryMetricKind::sample));
}

std::optional<MetricFigures> latest_figures(RuntimeProfiler& profiler, std::string_view source,
                                            std::string_view key) {
    const auto window = profiler.get_latest_snapshot();
    const TelemetrySummary* const summary = window ? window->find(source, key) : nullptr;
    if (!summary) {
        return std::nullopt;
    }
    return MetricFigures{
        summary->count,         window->elapsed_seconds, summary->mean,           summary->min,
        summary->max,           summary->last,           summary->percentile(50), summary->percentile(95),
        summary->percentile(99)};
}

void toggle_overlay(Runtime& runtime, const OverlayOptions& options) {
    std::unique_ptr<ProfilerWidget>& overlay = runtime.telemetry.overlay;
    if (overlay && overlay->visible()) {
        overlay.reset();
        return;
    }
    const auto lines = [own = options.lines](const ProfilerContext&) {
        return own ? own() : std::vector<std::string>();
    };
    overlay =
        std::make_unique<ProfilerWidget>(runtime.host.ui(), runtime.host.view(),
                                         ProfilerWidgetOptions{.graph_metric = options.graph_metric,
                                                               .context_info = ProfilerContextInfo::scene,
                                                               .additional_lines_provider = lines});
    overlay->show();
}

}  // namespace

void bind_telemetry(Api& api) {
    api.module("profiler",
               "[Telemetry](telemetry.md). Its figures differ in a replay, so keep them out of gameplay.")
        .def("toggle_overlay(options)", "", toggle_overlay)
        .def("metric(source, key, kind)", "One of the game's own.", define_metric)
        .def("set_collecting(collecting)", "The overlay and the flags collect without this.",
             [](Runtime& runtime, RuntimeProfiler& profiler, bool collecting) {
                 runtime.telemetry.request = collecting ? profiler.start() : CollectionRequest();
             })
        .def("latest(source, key)", "The figures of the last window.", latest_figures)
        .def("reset()", "", &RuntimeProfiler::reset);

    api.methods<TelemetryMetric>("While nothing is being collected, it records nothing.")
        .def("record(value)", "", [](const TelemetryMetric& metric, double value) { metric.record(value); })
        .def("time(work)", "Calls `work`, and records its milliseconds.",
             [](const TelemetryMetric& metric, const std::function<void()>& work) {
                 const ScopedTimer timer = metric.time();
                 work();
             });
}

}  // namespace tethys::script
