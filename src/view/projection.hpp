#pragma once

// Where a view shows a layer.

#include <tethys/world/layer_options.hpp>

#include "view/view_state.hpp"

namespace tethys::detail {

/// A layer at the world's origin that scrolls as the world does.
const LayerOptions& world_plane();

/// Where a layer's point (0, 0) lands, in display pixels, of which a surface pixel has `ratio`.
Vec2 translation_of(const ViewState& view, const LayerOptions& layer, Vec2 parallax_origin, float ratio);

/// What the camera's rotation then does to those pixels.
Transform turn_of(const ViewState& view, float ratio);

/// How far a layer has something to show, in surface pixels.
Rect extent_of(const ViewState& view, const LayerOptions& layer, Vec2 parallax_origin, float ratio);

}  // namespace tethys::detail
