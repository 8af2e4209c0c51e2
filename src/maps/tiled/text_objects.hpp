#pragma once

#include <tethys/scene/marker.hpp>

#include "maps/tiled/objects.hpp"

namespace tethys::detail::tiled {

/// Adds the block that shows a text object to its marker's layer.
TextBlock add_text_object(const Object& object, const Marker& marker, Loader& loader);

}  // namespace tethys::detail::tiled
