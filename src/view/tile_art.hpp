#pragma once

#include <vector>

#include "world/tiles/tile_catalog.hpp"

namespace tethys::detail {

std::vector<TileArt> art_of(const TileCatalog& catalog);

/// The same for a scale that is halved so many times. The smaller pictures share a few pages.
std::vector<TileArt> shrunk_art_of(const TileCatalog& catalog, int halvings);

}  // namespace tethys::detail
