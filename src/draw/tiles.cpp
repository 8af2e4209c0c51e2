#include "draw/tiles.hpp"

#include <algorithm>
#include <unordered_set>

namespace tethys::detail {

TilePalette::TilePalette(std::span<const TileArt> art) {
    std::unordered_set<const Texture*> kept;
    entries_.reserve(art.size());
    for (const TileArt& tile : art) {
        const TextureRegion region = ImageAccess::region(tile.image);
        entries_.push_back({region.area.empty() ? TextureRegion{} : region, tile.offset});
        if (region.texture != nullptr && kept.insert(region.texture).second) {
            textures_.emplace_back(ImageAccess::texture(tile.image));
        }
    }
}

bool TilePalette::outdated() const { return std::ranges::any_of(textures_, &TextureUse::outdated); }

}  // namespace tethys::detail
