#pragma once

#include "maps/ldtk/loader.hpp"

namespace tethys::detail::ldtk {

/// Each adds a layer for a level that lies at `area` in the scene; the second only if it has a picture.
void add_background_color(const Level& level, const PixelRect& area, Loader& loader);
void add_background_picture(const Level& level, const PixelRect& area, Loader& loader);

}  // namespace tethys::detail::ldtk
