#pragma once

#include <string_view>

#include "maps/formats.hpp"

namespace tethys::detail::tiled {

/// Reads a map or a world.
ImportedMap import_map(ResourceCache& cache, std::string_view path);

/// Reads a map, world, tileset or template, and finds all that is wrong with it.
Findings check_file(ResourceCache& cache, std::string_view path);

}  // namespace tethys::detail::tiled
