#pragma once

#include <cstddef>
#include <span>

#include <tethys/draw/blend_mode.hpp>

#include "draw/recording.hpp"
#include "raster/crowd.hpp"

namespace tethys::detail {

/// The pixels that kernels draw on, and how.
///
/// A kernel may read and write back, unchanged, up to one vector beyond either side of its area. So
/// the rows are padded, and no two threads work on one row.
struct Target {
    Pixel* pixels;
    int stride;
    BlendMode blend = BlendMode::normal;

    Pixel* at(int x, int y) const { return pixels + std::ptrdiff_t{y} * stride + x; }
};

/// The drawing routines for one instruction set. Each draws the part of a command that lies in `area`,
/// which is never empty and lies inside the command's `bounds`.
struct Kernels {
    const char* instruction_set;
    void (*clear)(Target target, const PixelRect& area, Pixel color);
    void (*fill)(Target target, const PixelRect& area, const Fill& fill);
    void (*blit)(Target target, const PixelRect& area, const Blit& blit);
    void (*warp)(Target target, const PixelRect& area, const Warp& warp, const PixelRect& bounds);
    void (*tiles)(Target target, const PixelRect& area, const Tiles& tiles);
    void (*box)(Target target, const PixelRect& area, const Box& box);
    void (*spans)(Target target, const PixelRect& area, std::span<const Span> spans, const Brush& brush);
    void (*triangles)(Target target, const PixelRect& area, const Recording& frame, const Triangles& mesh,
                      const PixelRect& bounds);
    /// Draws the same area of another sheet of pixels.
    void (*sheet)(Target target, const PixelRect& area, Target sheet, Pixel tint);

    /// Finds what shows in `area` of the crowd's stamps among `commands`. Each that touches the area must
    /// then be drawn by `in_crowd`, in order. False if they hide too little for that.
    bool (*uncover)(const Recording& frame, std::span<const Command> commands, const PixelRect& area,
                    Crowd& crowd);
    void (*in_crowd)(Target target, const PixelRect& area, const Recording& frame, const Stamp& stamp,
                     Crowd& crowd);
};

/// The fastest set that this processor runs.
Kernels best_kernels();

}  // namespace tethys::detail
