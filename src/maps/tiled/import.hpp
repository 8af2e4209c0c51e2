#pragma once

#include "maps/formats.hpp"

namespace tethys::detail::tiled {

/// Reads a map or a world.
ImportedMap import_map(ResourceCache& cache, std::string_view path, MapUse use);

std::vector<WorldMap> list_world(ResourceCache& cache, std::string_view path);

/// Reads a map, world, tileset or template.
void check_file(ResourceCache& cache, std::string_view path, Findings& findings);

}  // namespace tethys::detail::tiled
