#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include <tethys/scene/scene.hpp>

#include "tiled/document.hpp"
#include "tiled/references.hpp"

namespace tethys::detail::tiled {

/// A tileset whose tiles have been defined in a scene.
struct Tileset {
    std::string name{};
    /// The point of a tile object's picture that stands on its position, if the tileset says.
    std::optional<Vec2> object_anchor{};

    /// The tiles that were cut from one picture have consecutive ids in the scene.
    Tile first_cut{};
    std::uint32_t cut_count = 0;
    /// Those of an image collection, whose ids may have gaps.
    std::map<std::uint32_t, Tile> collected{};

    /// Empty if it has no such tile.
    Tile find(std::uint32_t local_id) const;
};

/// Reads a <tileset> that is not a reference to a file.
Tileset read_tileset(const Element& element, References& references, const Scene& scene);

}  // namespace tethys::detail::tiled
