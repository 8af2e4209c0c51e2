#pragma once

#include <string_view>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/scene/scene.hpp>

namespace tethys {

/// Makes a new scene from the Tiled map at `path` in the cache's mounts. Its images are shared through
/// the cache.
Scene load_map(ResourceCache& cache, std::string_view path);

}  // namespace tethys
