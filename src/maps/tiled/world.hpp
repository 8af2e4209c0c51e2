#pragma once

#include <vector>

#include <tethys/tiled/load_map.hpp>

#include "maps/tiled/loader.hpp"

namespace tethys::detail::tiled {

/// The maps that a .world lists, and then those that its patterns match.
std::vector<WorldMap> read_world(const Element& root, Loader& loader);

}  // namespace tethys::detail::tiled
