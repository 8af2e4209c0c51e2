// What a display list says, and so all that a renderer has to draw. Everything is in frame pixels.

#pragma once

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/core/transform.hpp>
#include <tethys/draw/image.hpp>

#include "draw/snapping.hpp"
#include "draw/texture.hpp"
#include "draw/tiles.hpp"

namespace tethys::detail {

inline constexpr Pixel no_tint = 0xFFFFFFFF;

/// One colour over all of the command's bounds.
struct Fill {
    Pixel color;
};

/// A rectangle of a texture, flipped and then stretched over a rectangle of whole pixels. Each pixel
/// takes the texel under its centre.
struct Blit {
    /// No side of a target is longer, which keeps the arithmetic of stretching exact.
    static constexpr int longest_side = 1 << 19;

    const Texture* texture;
    PixelRect source;
    PixelRect target;
    Pixel tint;
    Flip flip;
    bool opaque;
};

/// A rectangle of a texture under any transform. It covers the pixels whose centres it holds, and
/// sampling never reads beyond the rectangle.
struct Warp {
    const Texture* texture;
    PixelRect source;
    /// From texels, counted from the corner of `source`, to the frame.
    Transform transform;
    Pixel tint;
    Sampling sampling;
};

/// One blit for each cell of a lattice that holds a tile.
struct Tiles {
    const TileBlock* block;
    const TilePalette* palette;
    TileLattice lattice;
    Axis x;
    Axis y;
    Pixel tint;

    Blit blit(int column, int row) const {
        const TileCode code = block->cells[lattice.cell(column, row)];
        const TilePalette::Entry& tile = (*palette)[code];
        const Flip flip = code.flip();
        const Rect extent = tile.extent(flip.diagonal);
        const double left = lattice.anchor_x(column, row) + static_cast<double>(extent.x);
        const double top = lattice.anchor_y(column, row) + static_cast<double>(extent.y);
        const PixelRect target = snap_edges(x, y, left, top, left + static_cast<double>(extent.width),
                                            top + static_cast<double>(extent.height));
        return {tile.region.texture, tile.region.area, target, tint, flip, tile.region.opaque};
    }
};

}  // namespace tethys::detail
