#pragma once

#include <string_view>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/scene/scene.hpp>

namespace tethys::detail::tiled {

struct ImportedMap {
    Scene scene;
    /// The part of the world that Tiled puts in a picture of the map: its cells, with room for the
    /// offsets of its layers.
    Rect picture;
};

ImportedMap import_map(ResourceCache& cache, std::string_view path);

}  // namespace tethys::detail::tiled
