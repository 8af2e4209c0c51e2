#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include <tethys/telemetry/snapshot.hpp>

namespace tethys::detail {

std::string_view name_of(TelemetryAvailability availability);

/// As `--profile` writes it.
nlohmann::ordered_json to_json(const TelemetrySnapshot& snapshot);
std::string profile_text(const TelemetrySnapshot& snapshot);

/// Bytes that are not UTF-8 become U+FFFD. A negative `indent` gives one line.
std::string to_json_text(const nlohmann::ordered_json& value, int indent);
std::string to_json_text(const std::string& text);

}  // namespace tethys::detail
