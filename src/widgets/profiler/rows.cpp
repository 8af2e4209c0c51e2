#include "widgets/profiler/rows.hpp"

#include <cmath>

#include <fmt/core.h>

#include <tethys/engine/engine.hpp>

#include "scene/scene_state.hpp"
#include "telemetry/hot_lines.hpp"
#include "telemetry/report.hpp"

namespace tethys::detail {
namespace {

using Rows = std::vector<ProfilerRow>;

std::string figure(std::optional<double> value) {
    const double number = value.value_or(0.0);
    if (std::abs(number) >= 1e8) {
        return fmt::format("{:.1e}", number);
    }
    return fmt::format("{:.{}f}", number, number == std::floor(number) || std::abs(number) >= 100.0 ? 0 : 3);
}

ProfilerRow row_of(const std::string& key, const TelemetrySummary& summary, double elapsed_seconds) {
    if (summary.availability != TelemetryAvailability::available) {
        return {key, {"", "", std::string(name_of(summary.availability))}};
    }
    if (summary.kind == TelemetryMetricKind::sample) {
        return {key,
                {fmt::format("{:.0f}", static_cast<double>(summary.count) / elapsed_seconds),
                 figure(summary.mean), figure(summary.max)}};
    }
    return {key, {"", figure(summary.last), summary.window_delta ? "+" + figure(summary.window_delta) : ""}};
}

void add_measurements(const TelemetrySnapshot& snapshot, const ProfilerWidgetOptions& options,
                      const ProfilerFilter& filter, Rows& rows) {
    // The game's own few rows would be out of sight below those of a surface.
    std::vector<std::reference_wrapper<const TelemetrySourceSnapshot>> sources(snapshot.sources.begin(),
                                                                               snapshot.sources.end());
    std::ranges::stable_partition(
        sources, [](const TelemetrySourceSnapshot& one) { return !one.name.starts_with("Render surface"); });
    for (const TelemetrySourceSnapshot& source : sources) {
        Rows own;
        for (const auto& [key, summary] : source.metrics) {
            if ((summary.count > 0 || options.show_unavailable_measurements) && filter.shows(source.name) &&
                filter.shows(source.name, key, options.measurement_visibility_mode)) {
                own.push_back(row_of(key, summary, snapshot.elapsed_seconds));
            }
        }
        // There are many of them, and the totals matter first.
        std::ranges::stable_partition(own,
                                      [](const ProfilerRow& row) { return !row.text.starts_with("layer."); });
        if (options.show_source_headers && !own.empty()) {
            rows.push_back(
                {fmt::format("{} [{}]", source.name, source.backend), {"/s", "mean", "max"}, true});
        }
        std::ranges::move(own, std::back_inserter(rows));
    }
}

/// The costliest functions of the latest windows, each with its costliest line.
void add_hot_functions(std::span<const std::shared_ptr<const TelemetrySnapshot>> history, Rows& rows) {
    constexpr std::size_t most_windows = 8;
    constexpr std::size_t most_functions = 6;
    HotLines lines;
    HotLines functions;
    double seconds = 0.0;
    for (const auto& window : history.last(std::min(history.size(), most_windows))) {
        seconds += window->elapsed_seconds;
        for (const TelemetryHotLine& line : window->hot_lines) {
            lines.add(line);
            functions.add({.function = line.function, .milliseconds = line.milliseconds});
        }
    }
    const std::vector<TelemetryHotLine> hottest_lines = lines.sorted();
    std::vector<TelemetryHotLine> hottest = functions.sorted();
    hottest.resize(std::min(hottest.size(), most_functions));
    if (!hottest.empty()) {
        rows.push_back({"Lua functions", {"", "line", "ms/s"}, true});
    }
    for (const TelemetryHotLine& one : hottest) {
        const int line = std::ranges::find(hottest_lines, one.function, &TelemetryHotLine::function)->line;
        rows.push_back(
            {one.function,
             {"", line > 0 ? std::to_string(line) : "", fmt::format("{:.1f}", one.milliseconds / seconds)}});
    }
}

std::string scene_line(const Scene& scene) {
    const SceneState& state = state_of(scene);
    std::size_t sprites = 0;
    for (const auto& layer : state.layers) {
        sprites += layer->sprites.size() - layer->sprites.removed_count();
    }
    return fmt::format("Scene: {} layers, {} sprites, {} markers", state.layers.size(), sprites,
                       state.markers.all().size());
}

void add_context(const ProfilerContext& context, const Configuration& config, ProfilerContextInfo wanted,
                 Rows& rows) {
    const auto wants = [&](ProfilerContextInfo part) { return (wanted | part) == wanted; };
    const Camera& camera = context.view.camera();
    const PixelRect area = context.view.target_rect();
    if (wants(ProfilerContextInfo::scene)) {
        rows.push_back({scene_line(context.host.scene())});
    }
    if (wants(ProfilerContextInfo::view)) {
        rows.push_back({fmt::format("View: {}x{}, camera at {:.0f}, {:.0f}, zoom {:.3g}", area.width,
                                    area.height, camera.position().x, camera.position().y, camera.zoom())});
    }
    const RendererInfo renderer = context.host.renderer();
    if (wants(ProfilerContextInfo::backbuffer)) {
        rows.push_back(
            {fmt::format("Backbuffer: {}x{}, {} ({})", context.host.size().width, context.host.size().height,
                         renderer.renderer == Renderer::gl ? "OpenGL" : "CPU", renderer.name)});
    }
    if (wants(ProfilerContextInfo::engine_configuration)) {
        rows.push_back({fmt::format(
            "Engine: {} steps a second, target_fps {}, vsync {}", config.steps_per_second.get(),
            config.target_fps.source() == SettingSource::built_in ? "not set"
                                                                  : std::to_string(config.target_fps.get()),
            config.vsync.get() ? "on" : "off")});
    }
    if (wants(ProfilerContextInfo::msaa)) {
        const int samples = renderer.renderer == Renderer::gl ? config.msaa_samples.get() : 1;
        rows.push_back({samples > 1 ? fmt::format("MSAA: {} samples asked for", samples) : "MSAA: off"});
    }
}

}  // namespace

bool ProfilerFilter::shows(const std::string& source) const {
    const auto said = sources.find(source);
    return said == sources.end() || said->second;
}

bool ProfilerFilter::shows(const std::string& source, const std::string& key,
                           ProfilerMeasurementVisibilityMode mode) const {
    if (const auto said = keys_of_sources.find({source, key}); said != keys_of_sources.end()) {
        return said->second;
    }
    const auto said = keys.find(key);
    return said != keys.end() ? said->second : mode == ProfilerMeasurementVisibilityMode::all;
}

Rows make_profiler_rows(const ProfilerContext& context,
                        std::span<const std::shared_ptr<const TelemetrySnapshot>> history, Engine& engine,
                        const ProfilerWidgetOptions& options, const ProfilerFilter& filter) {
    const TelemetrySnapshot* const snapshot = context.snapshot.get();
    Rows rows;
    if (options.show_header) {
        rows.push_back({options.header_text, {}, true});
    }
    if (snapshot == nullptr) {
        rows.push_back({"Waiting for the first window"});
    } else if (options.show_snapshot_metadata) {
        rows.push_back({fmt::format("Window: {:.0f} ms, generation {}{}", snapshot->elapsed_seconds * 1000.0,
                                    snapshot->generation, snapshot->truncated ? ", truncated" : "")});
    }
    add_context(context, engine.config(), options.context_info, rows);
    if (options.additional_lines_provider) {
        for (std::string& line : options.additional_lines_provider(context)) {
            rows.push_back({std::move(line)});
        }
    }
    if (options.measurement_visibility_mode == ProfilerMeasurementVisibilityMode::all &&
        filter.shows("Lua")) {
        add_hot_functions(history, rows);
    }
    if (snapshot) {
        add_measurements(*snapshot, options, filter, rows);
    }
    return rows;
}

}  // namespace tethys::detail
