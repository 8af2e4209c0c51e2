#pragma once

#include "maps/ldtk/loader.hpp"

namespace tethys::detail::ldtk {

/// Where the cells of a layer lie in the scene, for fields that are points.
struct FieldGrid {
    Vec2 corner;
    float side = 0.0F;
};

/// The custom fields of an entity or a level. One that is null is left out.
Properties read_fields(const JsonField& owner, const FieldGrid& grid, Loader& loader);

/// The picture that a rectangle of a tileset names. Empty for the editor's own icons.
Image read_tile_rectangle(const JsonField& rectangle, Loader& loader);

/// A name for that rectangle that no other has.
std::string name_of_tile_rectangle(const JsonField& rectangle, Loader& loader);

}  // namespace tethys::detail::ldtk
