#pragma once

#include "maps/ldtk/fields.hpp"

namespace tethys::detail::ldtk {

/// A marker that is not in its layer yet.
struct Entity {
    Marker marker;
    /// If the editor shows it as a tile.
    std::optional<SpriteOptions> sprite{};
};

/// `grid` is its layer's.
Entity read_entity(const JsonField& entity, const FieldGrid& grid, Loader& loader);

/// Adds its marker, with any sprite and any obstacle.
void add_entity(Entity entity, const Layer& layer, const Scene& scene);

Shape outline_of(const Rect& area);

}  // namespace tethys::detail::ldtk
