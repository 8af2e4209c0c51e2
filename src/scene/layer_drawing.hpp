#pragma once

#include <tethys/draw/canvas.hpp>

#include "scene/scene_state.hpp"

namespace tethys::detail {

/// Records what is in sight of a layer. The canvas must already be in the layer's coordinates.
void draw_layer(SceneState& scene, LayerData& layer, Canvas& canvas);

}  // namespace tethys::detail
