// All but numbers and plain text goes to and from the page as JSON.

#pragma once

#include <cstdlib>
#include <memory>

#include <nlohmann/json.hpp>

namespace tethys::detail {

/// Frees `text`, which may be null.
inline nlohmann::json take_json(char* text) {
    const std::unique_ptr<char, decltype(&std::free)> owned(text, std::free);
    return text ? nlohmann::json::parse(std::string_view(text)) : nlohmann::json();
}

inline std::string to_json_text(const nlohmann::json& value) {
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace tethys::detail
