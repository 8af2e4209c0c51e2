#include "maps/tiled/properties.hpp"

#include <limits>

#include <fmt/core.h>

#include "maps/tiled/limits.hpp"

namespace tethys::detail::tiled {
namespace {

Properties read_members(const Element& owner, int depth);

Property read_value(const Element& property, int depth) {
    if (depth > limits::depth) {
        property.fail(fmt::format("is nested more than {} deep, which is the limit", limits::depth),
                      ErrorCode::limit_exceeded);
    }
    const std::string_view type = property.text("type");
    if (type == "bool") {
        return property.boolean("value", false);
    }
    if (type == "int" || type == "object") {
        return property.integer("value", std::numeric_limits<int>::min(), std::numeric_limits<int>::max(), 0);
    }
    if (type == "float") {
        return property.real("value", 0.0);
    }
    if (type == "color") {
        return property.color("value").value_or(colors::transparent);
    }
    if (type == "class") {
        return read_members(property, depth + 1);
    }
    if (type == "list") {
        Property::List list;
        for (const Element& item : property.children("item")) {
            list.push_back(read_value(item, depth + 1));
        }
        return list;
    }
    // Tiled puts text of several lines between the tags.
    const std::string_view text = property.text("value", property.content());
    return type == "file" && !text.empty() ? property.document().resolve(text) : std::string(text);
}

Properties read_members(const Element& owner, int depth) {
    std::vector<std::pair<std::string, Property>> entries;
    for (const Element& property : owner.child("properties").children("property")) {
        entries.emplace_back(property.text("name"), read_value(property, depth));
    }
    return Properties(std::move(entries));
}

}  // namespace

Properties read_properties(const Element& owner) { return read_members(owner, 1); }

std::string read_type(const Element& owner) { return std::string(owner.text("class", owner.text("type"))); }

}  // namespace tethys::detail::tiled
