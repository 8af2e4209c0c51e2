#include "engine/surface_metrics.hpp"

#include <fmt/core.h>

#include "draw/recording.hpp"
#include "scene/scene_state.hpp"

namespace tethys::detail {
namespace {

using enum TelemetryMetricKind;

void define_window_metrics(const TelemetrySource& source, TelemetryAvailability availability) {
    for (const char* key :
         {"snapshot.age.ms", "render.snapshot.cpu.ms", "blit.cpu.ms", "flush.cpu.ms", "swap.ms"}) {
        source.define(key, sample, availability);
    }
    source.define("mailbox.published.lifetime", lifetime_counter, availability);
    source.define("mailbox.dropped.lifetime", lifetime_counter, availability);
    source.define("mailbox.slots", gauge, availability);
}

std::string_view backend_of(const RendererInfo& info) {
    if (info.renderer != Renderer::gl) {
        return "Bitmap";
    }
    return info.name.find("WebGL") == std::string::npos ? "Desktop GPU" : "Browser WebGL";
}

}  // namespace

void define_offscreen_metrics(const TelemetrySource& source) {
    define_window_metrics(source, TelemetryAvailability::not_applicable);
}

SurfaceMetrics::SurfaceMetrics(RuntimeProfiler& profiler, std::string_view name, SurfaceAdapter& adapter)
    : source_(profiler.register_source(name, backend_of(adapter.renderer()))) {
    adapter.measure_with(source_);
    define_window_metrics(source_, TelemetryAvailability::unsupported);
    for (const char* key : {"replay.cpu.ms", "picture.cpu.ms", "backbuffer.flush.cpu.ms",
                            "presentation.cpu.ms", "presentation.count"}) {
        source_.define(key, sample, TelemetryAvailability::unsupported);
    }
    // No renderer reads the live game, or copies its picture before it shows it.
    for (const char* key : {"gate.wait.cpu.ms", "gate.held.cpu.ms", "snapshot.cpu.ms"}) {
        source_.define(key, sample, TelemetryAvailability::not_applicable);
    }
    define_layers();
}

void SurfaceMetrics::define_layers() {
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        const auto define = [&](std::string_view key, TelemetryMetricKind kind) {
            return source_.define(fmt::format("layer.{}.{}", index, key), kind);
        };
        layers_[index] = {define("query.cpu.ms", sample),     define("record.cpu.ms", sample),
                          define("drawables", sample),        define("tiles", sample),
                          define("transformed.tiles", gauge), define("tile.width.px", gauge),
                          define("tile.height.px", gauge),    define("z", gauge)};
    }
}

DrawingCosts* SurfaceMetrics::begin_frame() {
    generation_ = source_.begin_sample();
    return generation_ != 0 ? &(costs_ = {.clock = &build_}) : nullptr;
}

void SurfaceMetrics::report(const Scene& scene, const DisplayList& frame) const {
    if (generation_ == 0) {
        return;
    }
    LayerCosts all;
    for (const LayerCosts& layer : costs_.layers) {
        all = {all.query + layer.query, all.sort + layer.sort, all.record + layer.record,
               all.drawables + layer.drawables, all.tiles + layer.tiles};
    }
    query_.record(generation_, to_milliseconds(all.query));
    sort_.record(generation_, to_milliseconds(all.sort));
    record_.record(generation_, to_milliseconds(all.record));
    overlay_.record(generation_, to_milliseconds(costs_.overlay));
    drawables_.record(generation_, static_cast<double>(all.drawables));
    tiles_.record(generation_, static_cast<double>(all.tiles));

    const Recording& list = frame.recording();
    batches_.record(generation_, static_cast<double>(list.tiles.size() + list.stamp_runs.size()));
    batched_.record(generation_, static_cast<double>(all.tiles + list.stamps.size()));
    commands_.record(generation_, static_cast<double>(list.commands.size()));
    report_layers(scene);
}

void SurfaceMetrics::report_layers(const Scene& scene) const {
    const auto& layers = state_of(scene).layers;
    const std::size_t detailed = std::min(layers.size(), layers_.size());
    omitted_.record(generation_, static_cast<double>(layers.size() - detailed));
    if (detailed < layers.size()) {
        source_.mark_truncated();
    }
    for (std::size_t index = 0; index < detailed; ++index) {
        const LayerMetrics& metrics = layers_[index];
        const LayerCosts& costs = costs_.layers[index];
        metrics.query.record(generation_, to_milliseconds(costs.query));
        metrics.record.record(generation_, to_milliseconds(costs.record));
        metrics.drawables.record(generation_, static_cast<double>(costs.drawables));
        metrics.tiles.record(generation_, static_cast<double>(costs.tiles));
        metrics.transformed.record(generation_, static_cast<double>(costs.transformed_tiles));
        metrics.tile_width.record(generation_, layers[index]->grid.cell_size().width);
        metrics.tile_height.record(generation_, layers[index]->grid.cell_size().height);
        metrics.z.record(generation_, layers[index]->z_order);
    }
}

}  // namespace tethys::detail
