#pragma once

#include <tethys/draw/paint.hpp>

namespace tethys::detail {

/// Throws unless an image of that size has room for the borders.
void check_borders(const Insets& borders, Size size);

}  // namespace tethys::detail
