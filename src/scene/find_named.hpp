#pragma once

#include <algorithm>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/text.hpp"

namespace tethys::detail {

/// Where the first of `items` that is called `name` is. If none is, the error offers the nearest name.
template <class Items, class NameOf>
auto find_named(const Items& items, std::string_view kind, std::string_view name, NameOf name_of) {
    if (const auto found = std::ranges::find(items, name, name_of); found != items.end()) {
        return found;
    }
    std::vector<std::string> names;
    std::ranges::transform(items, std::back_inserter(names), name_of);
    std::erase(names, "");
    throw Error(ErrorCode::not_found,
                fmt::format("the scene has no {} \"{}\"{}", kind, name, suggest(name, names)));
}

}  // namespace tethys::detail
