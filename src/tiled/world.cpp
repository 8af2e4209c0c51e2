#include "tiled/world.hpp"

#include <charconv>
#include <limits>
#include <regex>

#include <fmt/core.h>

namespace tethys::detail::tiled {
namespace {

std::regex read_expression(const Element& pattern) {
    const std::string text(pattern.text("regexp"));
    auto syntax = std::regex::ECMAScript;
#ifdef __GLIBCXX__
    // Without backtracking, so that no expression can take for ever.
    syntax |= std::regex_constants::__polynomial;
#endif
    try {
        if (text.size() <= 256) {
            if (std::regex expression(text, syntax); expression.mark_count() == 2) {
                return expression;
            }
        }
    } catch (const std::regex_error& error) {
        pattern.fail(fmt::format("has regexp={}, which is not a regular expression ({})", in_quotes(text),
                                 error.what()));
    }
    pattern.fail(fmt::format("has regexp={}, which must capture two numbers in at most 256 characters",
                             in_quotes(text)));
}

float captured_number(const std::ssub_match& capture) {
    const std::string text = capture.str();
    float number = 0.0F;
    const auto problem =
        std::from_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed).ec;
    return problem == std::errc::result_out_of_range ? std::numeric_limits<float>::infinity() : number;
}

void add_matches(const Element& pattern, Loader& loader, std::vector<WorldMap>& maps) {
    const std::regex expression = read_expression(pattern);
    const Vec2 step = pattern.point("multiplierX", "multiplierY", {1.0F, 1.0F});
    const Vec2 offset = pattern.point("offsetX", "offsetY");
    const Vec2 size = pattern.point("mapWidth", "mapHeight", {std::abs(step.x), std::abs(step.y)});
    const std::vector<std::string> names = loader.mounts().list(pattern.document().resolve("."));
    loader.allowances.files.spend(pattern, std::ssize(names));
    for (const std::string& name : names) {
        if (std::smatch match; std::regex_search(name, match, expression)) {
            const Vec2 corner = offset + step * Vec2{captured_number(match[1]), captured_number(match[2])};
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
