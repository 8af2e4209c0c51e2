#pragma once

#include <string>

#include <tethys/core/properties.hpp>

#include "maps/tiled/loader.hpp"

namespace tethys::detail::tiled {

/// The custom properties that a map, layer, tile or object sets itself.
Properties read_properties(const Element& owner, Loader& loader);

/// The defaults of the class `type`, if the project has one. `user` is of that class.
Properties class_defaults(std::string_view type, const Element& user, Loader& loader);

/// Its own, over those of its class, over `inherited`.
Properties all_properties(const Element& owner, Loader& loader, const Properties& inherited = {});

/// Its class, which Tiled has saved under two names.
std::string read_type(const Element& owner);

}  // namespace tethys::detail::tiled
