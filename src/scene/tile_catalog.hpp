#pragma once

#include <deque>
#include <memory>

#include <tethys/scene/tile.hpp>

#include "draw/tiles.hpp"

namespace tethys::detail {

/// A scene's kinds of tile.
class TileCatalog {
public:
    static constexpr std::uint32_t max_tiles = 1U << 20U;

    Tile define(TileDefinition definition);

    /// Throws if no such tile was defined.
    const TileDefinition& definition(Tile tile) const;

    /// The tiles' pictures as they are now.
    const std::shared_ptr<const TilePalette>& palette();

private:
    /// The first is the empty tile's. A deque, because users hold references.
    std::deque<TileDefinition> definitions_{1};
    std::shared_ptr<const TilePalette> palette_;
};

}  // namespace tethys::detail
