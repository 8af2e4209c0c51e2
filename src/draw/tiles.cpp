#include "draw/tiles.hpp"

#include <algorithm>
#include <unordered_set>

#include "draw/flipping.hpp"

namespace tethys::detail {

Transform TilePalette::Entry::placement(TileCode code) const {
    if (region.area.empty()) {
        return {};
    }
    const Vec2 box = code.flip().diagonal ? Vec2{size.y, size.x} : size;
    const Vec2 texels = region.area.size();
    return Transform::translation(offset + Vec2{box.x, -box.y} / 2.0F) *
           Transform::rotation(Angle::from_degrees(60.0F) * code.sixth_turns()) *
           Transform::translation(-box / 2.0F) * flipping(size, code.flip()) *
           Transform::scaling({size.x / texels.x, size.y / texels.y});
}

TilePalette::TilePalette(std::span<const TileArt> art) {
    std::unordered_set<const Texture*> kept;
    const auto keep = [&](const Image& image) {
        const TextureRegion region = ImageAccess::region(image);
        if (region.texture != nullptr && kept.insert(region.texture).second) {
            textures_.emplace_back(ImageAccess::texture(image));
        }
        return region.area.empty() ? TextureRegion{} : region;
    };

    entries_.reserve(art.size());
    for (const TileArt& tile : art) {
        Entry& entry = entries_.emplace_back(Entry{keep(tile.image), tile.offset, tile.size});
        if (entry.size == Vec2{} || entry.region.area.empty()) {
            entry.size = entry.region.area.size();
        }
        entry.first_frame = tile.frames.empty() ? 0 : static_cast<std::uint32_t>(frames_.size());
        for (const Image& frame : tile.frames) {
            const TextureRegion region = keep(frame);
            // A frame that a reload has cut away shows the tile's own image.
            frames_.push_back(region.texture != nullptr ? region : entry.region);
            entry.region.opacity = std::min(entry.region.opacity, frames_.back().opacity);
        }
    }
}

void TilePalette::show_frame(std::uint32_t index, std::size_t frame) {
    Entry& entry = entries_[index];
    if (entry.region.texture != nullptr) {
        entry.region = frames_[entry.first_frame + frame];
    }
    version_ = new_version();
}

bool TilePalette::outdated() const { return std::ranges::any_of(textures_, &TextureUse::outdated); }

}  // namespace tethys::detail
