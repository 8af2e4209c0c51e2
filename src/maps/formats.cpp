#include "maps/formats.hpp"

#include <algorithm>
#include <array>

#include <tethys/tiled/load_map.hpp>

#include "maps/tiled/import.hpp"

namespace tethys {

const detail::MapFormat& detail::format_of(std::string_view path) {
    // Tiled's files may have any name, so it comes last.
    static constexpr std::array formats{
        MapFormat{[](std::string_view) { return true; }, tiled::import_map, tiled::check_file},
    };
    return *std::ranges::find_if(formats, [&](const MapFormat& format) { return format.claims(path); });
}

Scene load_map(ResourceCache& cache, std::string_view path) {
    return detail::format_of(path).import_map(cache, path).scene;
}

}  // namespace tethys
