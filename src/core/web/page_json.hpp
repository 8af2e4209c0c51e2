// All but numbers and plain text goes to and from the page as JSON.

#pragma once

#include <cstdlib>
#include <memory>

#include "core/json.hpp"

namespace tethys::detail {

/// Frees `text`, which may be null.
inline Json take_json(char* text) {
    const std::unique_ptr<char, decltype(&std::free)> owned(text, std::free);
    return text ? parse_json(text, "the page") : Json();
}

inline std::vector<std::string> strings_of(const Json& list) {
    std::vector<std::string> strings;
    for (const Json& item : list.items()) {
        strings.push_back(item.string());
    }
    return strings;
}

}  // namespace tethys::detail
