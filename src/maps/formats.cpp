#include "maps/formats.hpp"

#include <algorithm>
#include <array>

#include <tethys/tiled/load_map.hpp>

#include "maps/tiled/import.hpp"
#include "scene/scene_state.hpp"

namespace tethys {

const detail::MapFormat& detail::format_of(std::string_view path) {
    // Tiled's files may have any name, so it comes last.
    static constexpr std::array formats{
        MapFormat{[](std::string_view) { return true; }, tiled::import_map, tiled::check_file},
    };
    return *std::ranges::find_if(formats, [&](const MapFormat& format) { return format.claims(path); });
}

Scene load_map(ResourceCache& cache, std::string_view path) {
    const detail::Origin origin = detail::Making::next(detail::Thing::scene);
    // What is in it comes from the map, whoever has asked for that.
    const detail::Making nobody;
    Scene scene = detail::format_of(path).import_map(cache, path).scene;
    detail::state_of(scene).made_by = origin;
    return scene;
}

}  // namespace tethys
