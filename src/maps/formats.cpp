#include "maps/formats.hpp"

#include "core/optional_readers.hpp"
#include "core/text.hpp"
#include "maps/tiled/import.hpp"
#include "scene/scene_state.hpp"

namespace tethys {

std::size_t detail::ldtk_file_length(std::string_view path) {
    constexpr std::string_view suffix = ".ldtk";
    const std::size_t start = (to_lower(path) + '#').find(".ldtk#");
    return start == std::string::npos ? 0 : start + suffix.size();
}

const detail::MapFormat& detail::format_of(std::string_view path) {
    static constexpr MapFormat tiled_format{tiled::import_map, tiled::list_world, tiled::check_file};
    if (to_lower(path).ends_with(".ldtkl")) {
        throw Error(ErrorCode::unsupported, {std::string(path)},
                    "is only a part of an LDtk project; load it as \"PROJECT.ldtk#LEVEL\"");
    }
    // Tiled's files may have any name.
    return ldtk_file_length(path) > 0 ? require_reader(tethys_ldtk_reader(), "LDtk", std::string(path))
                                      : tiled_format;
}

detail::Findings detail::check_map(ResourceCache& cache, std::string_view path) {
    Findings findings;
    try {
        format_of(path).check_file(cache, path, findings);
    } catch (const Error& error) {
        findings.problems.emplace_back(error.what());
    }
    if (findings.problems.size() > Troubles::most) {
        findings.problems.back() = std::string(path) + ": there are more problems; fix these first";
    }
    return findings;
}

std::vector<WorldMap> list_world(ResourceCache& cache, std::string_view path) {
    return detail::format_of(path).list_world(cache, path);
}

Scene load_map(ResourceCache& cache, std::string_view path) {
    const detail::Origin origin = detail::Making::next(detail::Thing::scene);
    // What is in it comes from the map, whoever has asked for that.
    const detail::Making nobody;
    Scene scene = detail::format_of(path).import_map(cache, path, detail::MapUse::game).scene;
    detail::state_of(scene).made_by = origin;
    return scene;
}

}  // namespace tethys
