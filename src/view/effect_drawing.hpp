#pragma once

#include <tethys/draw/canvas.hpp>
#include <tethys/scene/effects.hpp>

namespace tethys::detail {

/// Moves and clips the canvas for a picture that fills `area` of it, and gives that picture's opacity. A
/// shake is left to the caller.
float apply_effects(const Effects& effects, const Rect& area, Canvas& canvas);

}  // namespace tethys::detail
