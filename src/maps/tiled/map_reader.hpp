#pragma once

#include "maps/tiled/loader.hpp"

namespace tethys::detail::tiled {

/// Where a map lies in the world.
struct MapExtent {
    Rect cells;
    /// What Tiled puts in a picture of it: the cells, with room for the offsets of its layers.
    Rect picture;
};

/// Adds a <map> to the loader's scene, at `position`. The `first` map also gives the scene its
/// background, parallax origin, type and properties.
MapExtent read_map(const Element& root, Vec2 position, bool first, Loader& loader);

}  // namespace tethys::detail::tiled
