#pragma once

#include <array>
#include <string_view>

#include <tethys/engine/surface_adapter.hpp>
#include <tethys/scene/scene.hpp>
#include <tethys/telemetry/profiler.hpp>

#include "view/drawing_costs.hpp"

namespace tethys::detail {

/// A render surface's source, and what the surface itself measures: all up to the finished display list.
class SurfaceMetrics {
public:
    /// Lets `adapter` define what it measures. The rest of presenting is unsupported.
    SurfaceMetrics(RuntimeProfiler& profiler, std::string_view name, SurfaceAdapter& adapter);

    ScopedTimer time_build() const { return build_.time(); }

    /// For the views to fill. Null while nothing is being collected.
    DrawingCosts* begin_frame();
    void report(const Scene& scene, const DisplayList& frame) const;

private:
    struct LayerMetrics {
        TelemetryMetric query, record, drawables, tiles, transformed, tile_width, tile_height, z;
    };

    void define_layers();
    void report_layers(const Scene& scene) const;

    TelemetrySource source_;
    TelemetryMetric build_ = source_.define("build.cpu.ms");
    TelemetryMetric query_ = source_.define("query.cpu.ms");
    TelemetryMetric sort_ = source_.define("sort.cpu.ms");
    TelemetryMetric record_ = source_.define("record.cpu.ms");
    TelemetryMetric overlay_ = source_.define("overlay.cpu.ms");
    TelemetryMetric drawables_ = source_.define("visible.drawables");
    TelemetryMetric tiles_ = source_.define("visible.tiles");
    TelemetryMetric batches_ = source_.define("atlas.batches");
    TelemetryMetric batched_ = source_.define("atlas.tiles");
    TelemetryMetric omitted_ = source_.define("layers.omitted");
    TelemetryMetric commands_ = source_.define("snapshot.commands.approximate", TelemetryMetricKind::gauge);
    std::array<LayerMetrics, DrawingCosts::detailed_layers> layers_;

    std::int64_t generation_ = 0;
    DrawingCosts costs_;
};

/// For an adapter that draws at once: there is no mailbox, and no window to copy to.
void define_offscreen_metrics(const TelemetrySource& source);

}  // namespace tethys::detail
