#pragma once

#include <string_view>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/scene/scene.hpp>

namespace tethys::detail::tiled {

struct Findings;

struct ImportedMap {
    Scene scene;
    /// The part of the world that Tiled puts in a picture of it.
    Rect picture;
};

/// Reads a map or a world.
ImportedMap import_map(ResourceCache& cache, std::string_view path);

/// Reads a map, world, tileset or template, and finds all that is wrong with it.
Findings check_file(ResourceCache& cache, std::string_view path);

}  // namespace tethys::detail::tiled
