#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/read_number.hpp"
#include "core/text.hpp"
#include "maps/tiled/document.hpp"
#include "maps/tiled/limits.hpp"

namespace tethys::detail::tiled {
namespace {

template <class Number>
std::optional<Number> parse(std::string_view text) {
    text = trim(text);
    Number number{};
    const auto [end, problem] = read_number(text, number);
    return problem == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace

std::string Element::title() const {
    const std::string_view name = text("name");
    return name.empty() ? fmt::format("the {}", kind()) : fmt::format("{} {}", kind(), in_quotes(name));
}

Place Element::place() const { return document_->place_of(node_); }

void Element::fail(std::string_view cause, ErrorCode code) const {
    throw Error(code, place(), fmt::format("{} {}", title(), cause));
}

void Element::fail_attribute(const char* name, std::string_view wanted) const {
    fail(has(name) ? fmt::format("has {}={}, which must be {}", name, in_quotes(text(name)), wanted)
                   : fmt::format("has no {}, which must be {}", name, wanted));
}

Element Element::child(const char* kind) const {
    Element found = *this;
    found.node_ = node_.child(kind);
    return found;
}

Element Element::required_child(const char* kind) const {
    const Element found = child(kind);
    if (!found) {
        fail(fmt::format("has no {}", kind));
    }
    return found;
}

std::vector<Element> Element::children(std::string_view kind) const {
    std::vector<Element> found;
    for (const pugi::xml_node node : node_.children()) {
        if (node.type() == pugi::node_element && (kind.empty() || kind == node.name())) {
            found.emplace_back(*document_, node);
        }
    }
    return found;
}

std::string_view Element::text(const char* name, std::string_view fallback) const {
    const pugi::xml_attribute attribute = node_.attribute(name);
    return attribute.empty() ? fallback : attribute.value();
}

std::int64_t Element::whole(const char* name, std::int64_t low, std::int64_t high,
                            std::optional<std::int64_t> fallback) const {
    if (fallback && !has(name)) {
        return *fallback;
    }
    const auto number = parse<std::int64_t>(text(name));
    if (!number || *number < low || *number > high) {
        fail_attribute(name, fmt::format("a whole number from {} to {}", low, high));
    }
    return *number;
}

int Element::integer(const char* name, int low, int high, std::optional<int> fallback) const {
    return static_cast<int>(whole(name, low, high, fallback));
}

double Element::real(const char* name, double fallback) const {
    const auto number = has(name) ? parse<double>(text(name)) : fallback;
    if (!number || !std::isfinite(*number)) {
        fail_attribute(name, "a number, with a point before any decimals");
    }
    return *number;
}

float Element::coordinate(const char* name, float fallback) const {
    const double number = real(name, static_cast<double>(fallback));
    if (std::abs(number) > static_cast<double>(limits::coordinate)) {
        fail_attribute(name, fmt::format("a number from -{0:.0f} to {0:.0f}", limits::coordinate));
    }
    return static_cast<float>(number);
}

Vec2 Element::point(const char* x, const char* y, Vec2 fallback) const {
    return {coordinate(x, fallback.x), coordinate(y, fallback.y)};
}

bool Element::boolean(const char* name, bool fallback) const {
    return has(name) ? choice(name, {"0", "1", "false", "true"}) % 2 == 1 : fallback;
}

std::optional<Color> Element::color(const char* name) const {
    const std::string_view value = trim(text(name));
    const std::optional<Color> color = Color::parse(value);
    if (!color && !value.empty()) {
        fail_attribute(name, "a colour such as #RRGGBB or #AARRGGBB");
    }
    return color;
}

std::size_t Element::choice(const char* name, std::initializer_list<std::string_view> words) const {
    const auto found = std::ranges::find(words, to_lower(trim(text(name, *words.begin()))));
    if (found == words.end()) {
        fail_attribute(name, fmt::format("one of \"{}\"", fmt::join(words, "\", \"")));
    }
    return found - words.begin();
}

}  // namespace tethys::detail::tiled
