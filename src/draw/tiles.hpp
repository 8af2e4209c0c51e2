#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/core/transform.hpp>
#include <tethys/draw/image.hpp>

#include "draw/texture.hpp"

namespace tethys::detail {

/// A cell's content: an index into a palette, with flips and turns in the top bits. 0 is an empty cell.
struct TileCode {
    static constexpr std::uint32_t horizontal = 1U << 31U;
    static constexpr std::uint32_t vertical = 1U << 30U;
    static constexpr std::uint32_t diagonal = 1U << 29U;
    static constexpr std::uint32_t turn_shift = 26;
    static constexpr std::uint32_t index_bits = (1U << turn_shift) - 1U;

    std::uint32_t bits = 0;

    static constexpr TileCode make(std::uint32_t index, Flip flip, std::uint32_t sixth_turns = 0) {
        return {index == 0 ? 0U
                           : index | sixth_turns << turn_shift | (flip.horizontal ? horizontal : 0U) |
                                 (flip.vertical ? vertical : 0U) | (flip.diagonal ? diagonal : 0U)};
    }

    constexpr std::uint8_t sixth_turns() const { return bits >> turn_shift & 7U; }
    constexpr std::uint32_t index() const { return bits & index_bits; }
    constexpr Flip flip() const {
        return {(bits & horizontal) != 0, (bits & vertical) != 0, (bits & diagonal) != 0};
    }
    constexpr bool operator==(const TileCode&) const = default;
};

/// A square of cells. Layers store their tiles in these, and display lists share them, so that a
/// frame costs one command a block. A shared block is copied before it is edited.
struct TileBlock {
    static constexpr int side = 16;

    std::array<TileCode, std::size_t{side} * side> cells{};
    std::uint64_t version = new_version();
};

/// How one tile is drawn.
struct TileArt {
    Image image{};
    /// From the cell's anchor to the picture's bottom left corner.
    Vec2 offset{};
    /// Zero means the image's own.
    Vec2 size{};
    /// Pictures that can take the image's place.
    std::vector<Image> frames{};
};

/// The pictures that tile codes stand for, as they were when it was made.
class TilePalette {
public:
    struct Entry {
        TextureRegion region;
        Vec2 offset;
        Vec2 size;
        /// Where its frames start. 0 if it has none.
        std::uint32_t first_frame = 0;

        /// What the tile covers, measured from its cell's anchor.
        Rect extent(TileCode code) const {
            const Vec2 box = code.flip().diagonal ? Vec2{size.y, size.x} : size;
            if (code.sixth_turns() == 0) {
                return {offset.x, offset.y - box.y, box.x, box.y};
            }
            const float across = box.length() + 2.0F;
            return {offset.x + (box.x - across) / 2.0F, offset.y - (box.y + across) / 2.0F, across, across};
        }

        /// From the texels of its picture to distances from its cell's anchor.
        Transform placement(TileCode code) const;
    };

    /// `art[0]` is the empty tile.
    explicit TilePalette(std::span<const TileArt> art);

    const Entry& operator[](TileCode code) const { return entries_[code.index()]; }
    std::span<const Entry> entries() const { return entries_; }
    std::uint64_t version() const { return version_; }
    std::span<const TextureUse> textures() const { return textures_; }

    /// Puts one of a tile's frames in place of its image. Only for a palette that no list holds.
    void show_frame(std::uint32_t index, std::size_t frame);

    /// True if one of the pictures has been replaced since.
    bool outdated() const;

private:
    std::vector<Entry> entries_;
    std::vector<TextureRegion> frames_{1};
    std::vector<TextureUse> textures_;
    std::uint64_t version_ = new_version();
};

/// Cells of one block in drawing order, and where each stands. Any projection and render order is a
/// choice of strides and steps.
struct TileLattice {
    /// The cell at step `column` of `row` is `first + column * column_stride + row * row_stride`.
    int first = 0;
    int column_stride = 1;
    int row_stride = TileBlock::side;
    int columns = TileBlock::side;
    int rows = TileBlock::side;

    /// That cell's anchor is `origin + column * column_step + row * row_step`.
    double origin_x = 0.0;
    double origin_y = 0.0;
    Vec2 column_step{};
    Vec2 row_step{};

    /// Holds the extent of every tile in the block.
    Rect reach{};
    /// Promises that it is the extent of each.
    bool uniform = false;
    /// The tiles are shapes that fit into each other, such as diamonds. Stretching each to its own whole
    /// pixels would open cracks between them, so each pixel takes the texel that is truly under it.
    bool interlocking = false;

    int cell(int column, int row) const { return first + column * column_stride + row * row_stride; }

    double anchor_x(int column, int row) const {
        return origin_x + column * static_cast<double>(column_step.x) + row * static_cast<double>(row_step.x);
    }

    double anchor_y(int column, int row) const {
        return origin_y + column * static_cast<double>(column_step.y) + row * static_cast<double>(row_step.y);
    }
};

/// What `Canvas::draw_tiles` takes.
struct TileSweep {
    const std::shared_ptr<TileBlock>& block;
    const std::shared_ptr<const TilePalette>& palette;
    TileLattice lattice{};
    Color tint = colors::white;
    /// Promises that opaque tiles fill every cell, edge to edge.
    bool solid = false;
};

}  // namespace tethys::detail
