#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/scene/scene.hpp>

namespace tethys {

/// Makes a new scene from the Tiled map at `path` in the cache's mounts, or from all the maps of a Tiled
/// world or the levels of an LDtk project. "game.ldtk#Cave" is one level. Its images are shared through the
/// cache.
Scene load_map(ResourceCache& cache, std::string_view path);

/// One map of a Tiled world, or one level of an LDtk project.
struct WorldMap {
    /// For `load_map`.
    std::string path{};
    /// Where the world says that it lies.
    Rect area{};
};

/// The maps of a `.world` file or the levels of a `.ldtk` one, for a game that loads them one at a time.
std::vector<WorldMap> list_world(ResourceCache& cache, std::string_view path);

}  // namespace tethys
