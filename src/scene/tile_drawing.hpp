#pragma once

#include <tethys/draw/canvas.hpp>

#include "scene/scene_state.hpp"

namespace tethys::detail {

/// Records the tiles of `layer` that may show in `sight`.
void draw_tiles(LayerData& layer, TileCatalog& catalog, const Rect& sight, Color tint, Canvas& canvas);

}  // namespace tethys::detail
