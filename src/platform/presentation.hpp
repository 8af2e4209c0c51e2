#pragma once

#include <tethys/telemetry/source.hpp>

namespace tethys::detail {

/// What a window measures of each frame that it shows.
struct PresentationMetrics {
    TelemetryMetric whole{};
    TelemetryMetric count{};
    TelemetryMetric render{};
    TelemetryMetric blit{};
    TelemetryMetric flush{};

    static PresentationMetrics in(const TelemetrySource& source) {
        return {source.define("presentation.cpu.ms"), source.define("presentation.count"),
                source.define("render.snapshot.cpu.ms"), source.define("blit.cpu.ms"),
                source.define("flush.cpu.ms")};
    }
};

}  // namespace tethys::detail
