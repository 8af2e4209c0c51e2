#pragma once

#include <tethys/draw/canvas.hpp>
#include <tethys/scene/camera.hpp>

#include "view/drawing_costs.hpp"
#include "view/scene_cache.hpp"

namespace tethys::detail {

/// The canvas's clip, in the coordinates that it is drawing in.
Rect area_in_sight(const Canvas& canvas);

/// Where the drawing of a layer is accounted for. Both are null if it is not.
struct LayerAccount {
    Laps* laps = nullptr;
    LayerCosts* costs = nullptr;
};

/// Records what is in sight of a layer. The canvas must already be in the layer's coordinates. `fade` is the
/// opacity that its effects leave it.
void draw_layer(const SceneState& scene, SceneCache& cache, const LayerRow& layer, PixelSnapping snapping,
                float fade, Canvas& canvas, LayerAccount account);

}  // namespace tethys::detail
