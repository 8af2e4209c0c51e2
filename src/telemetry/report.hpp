#pragma once

#include <string>
#include <string_view>

#include <tethys/telemetry/snapshot.hpp>

#include "core/json.hpp"

namespace tethys::detail {

std::string_view name_of(TelemetryAvailability availability);

/// As `--profile` writes it.
Json to_json(const TelemetrySnapshot& snapshot);
std::string profile_text(const TelemetrySnapshot& snapshot);

}  // namespace tethys::detail
