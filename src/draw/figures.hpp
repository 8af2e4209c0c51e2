#pragma once

#include <tethys/core/figure.hpp>
#include <tethys/draw/canvas.hpp>

namespace tethys::detail {

/// Throws if a number of it is not finite, or is beyond its limits.
void check_drawable(const Figure& figure);

void draw_figure(const Figure& figure, const ShapeStyle& style, Canvas& canvas);

}  // namespace tethys::detail
