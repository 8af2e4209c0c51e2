#pragma once

#include <string>

#include <tethys/core/properties.hpp>

#include "maps/tiled/document.hpp"

namespace tethys::detail::tiled {

/// The custom properties of a map, layer, tile or object.
Properties read_properties(const Element& owner);

/// Its class, which Tiled has saved under two names.
std::string read_type(const Element& owner);

}  // namespace tethys::detail::tiled
