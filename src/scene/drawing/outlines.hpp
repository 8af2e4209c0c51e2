#pragma once

#include <tethys/draw/canvas.hpp>

#include "scene/scene_state.hpp"

namespace tethys::detail {

/// Records a layer's grid lines and collision shapes, if it shows them. The canvas must be in the layer's
/// coordinates.
void draw_outlines(SceneState& scene, LayerData& layer, Canvas& canvas);

/// Colliders, obstacles and rigid bodies, as they are after the last step. The canvas must be in the world's
/// coordinates.
void draw_colliders(SceneState& scene, Canvas& canvas);

}  // namespace tethys::detail
