#pragma once

#include <tethys/telemetry/source.hpp>

namespace tethys::detail {

/// The parts of a scene's step that are timed. Neither includes the handlers of its events.
struct StepMetrics {
    TelemetryMetric collisions{};
    TelemetryMetric rigid_bodies{};
};

}  // namespace tethys::detail
