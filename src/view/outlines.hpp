#pragma once

#include <tethys/draw/canvas.hpp>

#include "view/scene_cache.hpp"

namespace tethys::detail {

/// Records a layer's grid lines and collision shapes, if it shows them. The canvas must be in the layer's
/// coordinates.
void draw_outlines(const SceneState& scene, SceneCache& cache, const LayerRow& layer, Canvas& canvas);

/// Colliders, obstacles and rigid bodies, as they are after the last step. The canvas must be in the world's
/// coordinates.
void draw_colliders(const SceneState& scene, Canvas& canvas);

}  // namespace tethys::detail
