#include "gl/tile_cache.hpp"

#include <algorithm>
#include <bit>

#include "gl/quad.hpp"

namespace tethys::detail::gl {

int TileCache::rows_for(const TilePalette& palette) const {
    const auto rows = static_cast<int>((2 * palette.entries().size() + width - 1) / width);
    return 2 * rows <= most_rows_ ? rows : 0;
}

bool TileCache::has_room(const TilePalette& palette) const {
    // A palette starts on a row of its own.
    const int for_palette = palettes_.contains(palette.version()) ? 0 : (rows_for(palette) + 1) * width;
    return used_texels_ + for_palette + block_texels <= rows_ * width;
}

void TileCache::make_room(const TilePalette& palette) {
    const bool crowded = std::exchange(frames_since_full_, 0) < often;
    const int rows = std::min(std::max({64, crowded ? 2 * rows_ : rows_, 3 * rows_for(palette)}), most_rows_);
    if (std::exchange(rows_, rows) != rows) {
        texture_ = make_texture(gl_, {width, rows}, GL_RGBA32UI);
        bind_texture(gl_, units::tile_data, texture_.name());
    }
    clear();
}

void TileCache::clear() {
    palettes_.clear();
    blocks_.clear();
    used_texels_ = 0;
}

const TileCache::Palette& TileCache::palette(const TilePalette& palette) {
    if (const auto found = palettes_.find(palette.version()); found != palettes_.end()) {
        return found->second;
    }
    const int rows = rows_for(palette);
    Palette stored{.first_texel = (used_texels_ + width - 1) / width * width};
    stored.usable = rows > 0 && encode(palette, stored);
    if (stored.usable) {
        staging_.resize(static_cast<std::size_t>(rows) * width);
        upload(stored.first_texel, {width, rows}, staging_.data());
    }
    // Even an unusable one takes a row, so that the list of them is emptied in time.
    used_texels_ = stored.first_texel + (stored.usable ? rows : 1) * width;
    return palettes_[palette.version()] = stored;
}

bool TileCache::encode(const TilePalette& palette, Palette& stored) {
    staging_.clear();
    for (const TilePalette::Entry& tile : palette.entries()) {
        if (!tile.region.texture) {
            staging_.resize(staging_.size() + 2);
            continue;
        }
        const Placement place = textures_.pin(*tile.region.texture);
        const auto known = std::span(stored.textures).first(stored.texture_count);
        const auto index = static_cast<int>(std::ranges::find(known, place.texture) - known.begin());
        if (index == units::slot_count) {
            return false;
        }
        stored.textures[index] = place.texture;
        stored.texture_count = std::max(stored.texture_count, index + 1);

        const PixelRect& area = tile.region.area;
        staging_.push_back({halves(place.x + area.x, place.y + area.y), halves(area.width, area.height),
                            static_cast<std::uint32_t>(index), 0});
        staging_.push_back(std::bit_cast<std::array<std::uint32_t, 4>>(std::array{tile.offset, tile.size}));
    }
    return true;
}

int TileCache::block(const TileBlock& block) {
    const auto [stored, added] = blocks_.try_emplace(block.version, used_texels_ / block_texels);
    if (added) {
        upload(used_texels_, {block_texels, 1}, block.cells.data());
        used_texels_ += block_texels;
        ++statistics_.tile_blocks_uploaded;
    }
    return stored->second;
}

void TileCache::upload(int first_texel, Size size, const void* texels) const {
    gl_.BindTexture(GL_TEXTURE_2D, texture_.name());
    gl_.TexSubImage2D(GL_TEXTURE_2D, 0, first_texel % width, first_texel / width, size.width, size.height,
                      GL_RGBA_INTEGER, GL_UNSIGNED_INT, texels);
}

}  // namespace tethys::detail::gl
