#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <unordered_map>
#include <vector>

#include "draw/tiles.hpp"
#include "gl/texture_store.hpp"

namespace tethys::detail::gl {

/// Blocks of cells and palettes, in one texture that the vertex shader reads. Each version of either is
/// uploaded once. When the texture is full it is emptied, and made larger if that happens often.
class TileCache {
public:
    static constexpr int width = 1024;
    /// Four cells a texel.
    static constexpr int block_texels = TileBlock::side * TileBlock::side / 4;

    struct Palette {
        /// Each entry is two texels: its rectangle and texture, then its offset and size.
        int first_texel = 0;
        /// What the entries' textures index.
        std::array<GLuint, units::slot_count> textures{};
        int texture_count = 0;
        /// False if it is too large, or has more textures than a draw call can read.
        bool usable = false;
    };

    TileCache(const Api& gl, TextureStore& textures, GlStatistics& statistics)
        : gl_(gl), textures_(textures), statistics_(statistics), most_rows_(std::min(4096, gl.max_side)) {}

    /// Whether that palette and a block can be asked for.
    bool has_room(const TilePalette& palette) const;

    /// All that was returned before is forgotten.
    void make_room(const TilePalette& palette);
    void clear();

    const Palette& palette(const TilePalette& palette);

    /// Its place in the texture, in blocks.
    int block(const TileBlock& block);

    void next_frame() { frames_since_full_ = std::min(frames_since_full_ + 1, often); }

private:
    static constexpr int often = 30;

    int rows_for(const TilePalette& palette) const;
    bool encode(const TilePalette& palette, Palette& stored);
    void upload(int first_texel, Size size, const void* texels) const;

    const Api& gl_;
    TextureStore& textures_;
    GlStatistics& statistics_;
    int most_rows_;
    Object texture_;
    int rows_ = 0;
    int used_texels_ = 0;
    int frames_since_full_ = often;
    std::pmr::unsynchronized_pool_resource memory_;
    std::pmr::unordered_map<std::uint64_t, Palette> palettes_{&memory_};
    std::pmr::unordered_map<std::uint64_t, int> blocks_{&memory_};
    std::vector<std::array<std::uint32_t, 4>> staging_;
};

}  // namespace tethys::detail::gl
