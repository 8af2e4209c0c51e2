#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <tethys/core/error.hpp>
#include <tethys/core/properties.hpp>

#include "core/text.hpp"

namespace tethys {
namespace {

using Entry = std::pair<std::string, Property>;

}  // namespace

Properties::Properties(std::vector<Entry> entries) : entries_(std::move(entries)) {
    std::ranges::reverse(entries_);
    std::ranges::stable_sort(entries_, {}, &Entry::first);
    entries_.erase(std::ranges::unique(entries_, {}, &Entry::first).begin(), entries_.end());
}

const Property* Properties::find(std::string_view name) const {
    const auto found = std::ranges::lower_bound(entries_, name, std::less<>(), &Entry::first);
    return found != entries_.end() && found->first == name ? &found->second : nullptr;
}

bool Properties::operator==(const Properties& other) const { return entries_ == other.entries_; }
bool Property::operator==(const Property& other) const { return value_ == other.value_; }

void Properties::set(std::string name, Property value) {
    const auto place = std::ranges::lower_bound(entries_, name, {}, &Entry::first);
    if (place != entries_.end() && place->first == name) {
        place->second = std::move(value);
    } else {
        entries_.emplace(place, std::move(name), std::move(value));
    }
}

void Properties::throw_unusable(std::string_view name, const Property& wanted) const {
    if (const Property* const property = find(name)) {
        constexpr std::array kinds{"a bool",   "an int",  "a float", "a string",
                                   "a colour", "a group", "a list"};
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("property \"{}\" is {}, but {} is needed", name,
                                kinds.at(property->variant().index()), kinds.at(wanted.variant().index())));
    }
    std::vector<std::string> names;
    names.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        names.push_back(entry.first);
    }
    throw Error(ErrorCode::not_found,
                fmt::format("there is no property \"{}\"{}", name, detail::suggest(name, names)));
}

}  // namespace tethys
