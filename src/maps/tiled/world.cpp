#include "maps/tiled/world.hpp"

#include <limits>

#include <fmt/core.h>

#include "core/read_number.hpp"
#include "maps/tiled/name_search.hpp"

namespace tethys::detail::tiled {
namespace {

std::vector<std::vector<std::string>> capture_numbers(const Element& pattern,
                                                      const std::vector<std::string>& names) {
    const std::string text(pattern.text("regexp"));
    NameSearch search = text.size() <= 256 ? search_names(text, names) : NameSearch{};
    if (!search.mistake.empty()) {
        pattern.fail(fmt::format("has regexp={}, which is not a regular expression of ECMAScript ({})",
                                 in_quotes(text), search.mistake));
    }
    if (search.groups != 2) {
        pattern.fail(fmt::format("has regexp={}, which must capture two numbers in at most 256 characters",
                                 in_quotes(text)));
    }
    return std::move(search.captures);
}

float captured_number(const std::string& text) {
    float number = 0.0F;
    const auto problem = read_number(text.substr(0, text.find_first_of("eE")), number).ec;
    return problem == std::errc::result_out_of_range ? std::numeric_limits<float>::infinity() : number;
}

void add_matches(const Element& pattern, Loader& loader, std::vector<WorldMap>& maps) {
    const Vec2 step = pattern.point("multiplierX", "multiplierY", {1.0F, 1.0F});
    const Vec2 offset = pattern.point("offsetX", "offsetY");
    const Vec2 size = pattern.point("mapWidth", "mapHeight", {std::abs(step.x), std::abs(step.y)});
    const std::vector<std::string> names = loader.mounts().list(pattern.document().resolve("."));
    loader.allowances.files.spend(pattern, std::ssize(names));
    const auto captures = capture_numbers(pattern, names);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string& name = names[index];
        if (const std::vector<std::string>& match = captures[index]; !match.empty()) {
            const Vec2 corner = offset + step * Vec2{captured_number(match[0]), captured_number(match[1])};
            if (const bool near = corner.length() <= limits::coordinate; !near) {
                pattern.fail(fmt::format("puts {} too far from the origin", in_quotes(name)));
            }
            maps.push_back({pattern.document().resolve(name), {corner.x, corner.y, size.x, size.y}});
        }
    }
}

}  // namespace

std::vector<WorldMap> read_world(const Element& root, Loader& loader) {
    std::vector<WorldMap> maps;
    bool complete = true;
    for (const Element& map : root.children("map")) {
        loader.allowances.files.spend(map, 1);
        complete &= loader.attempt([&] {
            maps.push_back({loader.find_file(root, map, "fileName").path,
                            {map.coordinate("x"), map.coordinate("y"), map.coordinate("width"),
                             map.coordinate("height")}});
        });
    }
    const std::vector<Element> patterns = root.children("pattern");
    if (patterns.size() > 64) {
        root.fail("has more than 64 patterns, which is the limit", ErrorCode::limit_exceeded);
    }
    for (const Element& pattern : patterns) {
        complete &= loader.attempt([&] { add_matches(pattern, loader, maps); });
    }
    if (maps.empty() && complete) {
        root.fail("lists no map, and no file beside it matches a pattern");
    }
    return maps;
}

}  // namespace tethys::detail::tiled
