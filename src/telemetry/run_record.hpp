#pragma once

#include <memory>

#include <tethys/telemetry/snapshot.hpp>

#include "telemetry/hot_lines.hpp"
#include "telemetry/trace.hpp"

namespace tethys::detail {

/// All that the profilers of one process have observed, through resets and reboots.
struct RunRecord {
    static constexpr std::size_t max_sources = 256;

    /// Sources of one name count as one.
    TelemetrySnapshot total;
    /// `total` has none of these.
    HotLines hot_lines;
    /// Null unless it is wanted.
    std::unique_ptr<Trace> trace;

    void add(const TelemetrySnapshot& window);
};

}  // namespace tethys::detail
