#pragma once

#include <cstdint>

#include <tethys/scene/scene.hpp>

#include "tiled/references.hpp"
#include "tiled/tile_numbering.hpp"

namespace tethys::detail::tiled {

/// What the readers of one map's layers share.
struct MapContext {
    References references;
    Scene scene{};
    Grid grid{};
    TileNumbering numbering{};

    /// So far, for the limits.
    std::int64_t cells = 0;
    int objects = 0;
};

/// Fills `layer` from a <layer>.
void read_tiles(const Element& element, const Layer& layer, MapContext& map);

/// Adds the markers and sprites of an <objectgroup>, shifted by `offset`.
void read_objects(const Element& element, const Layer& layer, Vec2 offset, MapContext& map);

}  // namespace tethys::detail::tiled
