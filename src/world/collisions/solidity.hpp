#pragma once

#include <optional>
#include <string_view>

#include <tethys/core/properties.hpp>
#include <tethys/physics/collider.hpp>

namespace tethys::detail {

/// What a designer has made of a tile, a shape or an object: "solid", "one_way" or "trigger", as its class or
/// as a property that is true.
inline std::optional<ColliderKind> solidity_of(std::string_view type, const Properties& properties) {
    const auto is = [&](std::string_view word) {
        const Property* const flag = properties.find(word);
        return type == word || (flag && flag->as<bool>() == true);
    };
    if (is("trigger") || is("one_way")) {
        return is("trigger") ? ColliderKind::trigger : ColliderKind::one_way;
    }
    return is("solid") ? std::optional(ColliderKind::platform) : std::nullopt;
}

inline std::string group_of(const Properties& properties, const std::string& otherwise = "tiles") {
    const Property* const group = properties.find("collision_group");
    return group ? group->as<std::string>().value_or(otherwise) : otherwise;
}

}  // namespace tethys::detail
