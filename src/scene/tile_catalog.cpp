#include "scene/tile_catalog.hpp"

#include <fmt/core.h>

#include "core/checks.hpp"

namespace tethys::detail {

Tile TileCatalog::define(TileDefinition definition) {
    if (definitions_.size() > max_tiles) {
        throw Error(ErrorCode::limit_exceeded,
                    fmt::format("a scene can have at most {} kinds of tile", max_tiles));
    }
    require_finite(definition.offset, "a tile's offset");
    definitions_.push_back(std::move(definition));
    palette_.reset();
    return {static_cast<std::uint32_t>(definitions_.size() - 1)};
}

const TileDefinition& TileCatalog::definition(Tile tile) const {
    if (tile.id >= definitions_.size()) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("tile {} is not defined in this scene, which has {}", tile.id,
                                definitions_.size() - 1));
    }
    return definitions_[tile.id];
}

const std::shared_ptr<const TilePalette>& TileCatalog::palette() {
    if (!palette_ || palette_->outdated()) {
        std::vector<TileArt> art;
        art.reserve(definitions_.size());
        for (const TileDefinition& definition : definitions_) {
            art.push_back({definition.image, definition.offset});
        }
        palette_ = std::make_shared<const TilePalette>(art);
    }
    return palette_;
}

}  // namespace tethys::detail
