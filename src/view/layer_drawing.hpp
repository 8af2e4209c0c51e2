#pragma once

#include <functional>

#include "view/layer_job.hpp"

namespace tethys::detail {

/// Records what is in sight of a layer. The job's tint has the opacity that its effects leave it.
/// `draw_normals_below` is called if it has lights that need those.
void draw_layer(LayerJob job, const std::function<void()>& draw_normals_below);

/// Likewise its normals, unless it is a map of light or is blended.
void draw_layer_normals(LayerJob job);

}  // namespace tethys::detail
