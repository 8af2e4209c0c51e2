#pragma once

#include <tethys/draw/canvas.hpp>

#include "draw/outlines.hpp"
#include "scene/sight/sight.hpp"

namespace tethys::detail {

/// What the lights of one layer need in order to shade and to cast shadows.
struct LightScene {
    const SceneState& scene;
    /// From the world to the frame.
    Transform to_frame;
    /// Whether the normals of the layers below have been drawn for them.
    bool has_normals = false;
    /// Whether the scene's `Sight` has been refreshed for this frame.
    bool is_fresh = false;
};

/// The canvas is in the light's own coordinates. `around` is null for the drawings of a view.
void draw_light(const DrawingRow& row, const LightContent& content, Canvas& canvas, Color tint,
                LightScene* around);

}  // namespace tethys::detail
