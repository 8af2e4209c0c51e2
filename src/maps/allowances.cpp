#include "maps/allowances.hpp"

namespace tethys::detail {

std::int64_t weight_of(const Property& property) {
    std::int64_t weight = sizeof(Property);
    if (const auto* const text = std::get_if<std::string>(&property.variant())) {
        weight += std::ssize(*text);
    } else if (const auto* const group = std::get_if<Properties>(&property.variant())) {
        weight += weight_of(*group);
    } else if (const auto* const list = std::get_if<Property::List>(&property.variant())) {
        for (const Property& item : *list) {
            weight += weight_of(item);
        }
    }
    return weight;
}

std::int64_t weight_of(const Properties& properties) {
    std::int64_t weight = 0;
    for (const auto& [name, value] : properties.entries()) {
        weight += static_cast<std::int64_t>(sizeof(std::string) + name.size()) + weight_of(value);
    }
    return weight;
}

}  // namespace tethys::detail
