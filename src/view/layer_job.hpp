#pragma once

#include <tethys/draw/canvas.hpp>
#include <tethys/scene/camera.hpp>

#include "view/drawing_costs.hpp"
#include "view/scene_cache.hpp"

namespace tethys::detail {

/// Where the drawing of a layer is accounted for. Both are null if it is not.
struct LayerAccount {
    Laps* laps = nullptr;
    LayerCosts* costs = nullptr;
};

/// One drawing of one layer.
struct LayerJob {
    const SceneState& scene;
    SceneCache& cache;
    const LayerRow& layer;
    /// It is in the layer's coordinates.
    Canvas& canvas;
    PixelSnapping snapping;
    Color tint = colors::white;
    LayerAccount account{};
    /// Each picture's normals are drawn in its place, and drawings are left out.
    bool as_normals = false;
    /// Sprites that have a blend mode of their own are left out.
    bool as_silhouette = false;
    /// The normals of the layers below have been drawn, for this one's lights.
    bool has_normals = false;
};

/// What of a tint counts for normals.
inline Color opacity_of(Color tint) { return {255, 255, 255, tint.alpha}; }

}  // namespace tethys::detail
