#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <tethys/draw/blend_mode.hpp>

#include "draw/recording.hpp"
#include "raster/compiled_stamps.hpp"
#include "raster/crowd.hpp"
#include "raster/windings.hpp"

namespace tethys::detail {

/// The pixels that kernels draw on, and how.
///
/// A kernel may read and write back, unchanged, up to one vector beyond either side of its area, or to the
/// last multiple of 16 on its left. So
/// the rows are padded, and no two threads work on one row.
struct Target {
    Pixel* pixels;
    std::uint16_t stride;
    BlendMode blend = BlendMode::normal;
    /// How far `pixels` would be from the frame's corner, if all of the frame were there.
    int skipped = 0;

    Pixel* at(int x, int y) const { return pixels + (y * stride + x - skipped); }
};

/// Memory for the pixels of any rectangle, even outside the frame.
class Scratch {
public:
    /// What they hold is left over from earlier.
    Target lay_out(const PixelRect& area);

private:
    std::vector<Pixel> pixels_;
};

/// A group whose commands have been drawn.
struct FinishedGroup {
    const Recording& frame;
    const GroupEdge& end;
    PixelRect bounds;
    /// It has room for all that the filter reads, and has been drawn where that is inside the bounds.
    Target sheet;
    Target normals;
    std::span<Scratch, 3> spare;
};

/// The drawing routines for one instruction set. Each draws the part of a command that lies in `area`,
/// which is never empty and lies inside the command's `bounds`.
struct Kernels {
    const char* instruction_set;
    void (*clear)(Target target, const PixelRect& area, Pixel color);
    /// The same, and all the memory between its rows too.
    void (*clear_rows)(Target target, const PixelRect& area, Pixel color);
    void (*fill)(Target target, const PixelRect& area, const Fill& fill);
    void (*blit)(Target target, const PixelRect& area, const Blit& blit);
    /// Draws the unscaled stamps that `commands` begins with, as far as they lie in `area`, and gives their
    /// number.
    std::size_t (*stamps)(Target target, PixelRect area, const Recording& frame,
                          std::span<const Command> commands, CompiledStamps& compiled);
    void (*warp)(Target target, const PixelRect& area, const Warp& warp, const PixelRect& bounds);
    void (*tiles)(Target target, const PixelRect& area, const Tiles& tiles);
    void (*box)(Target target, const PixelRect& area, const Box& box);
    void (*path)(Target target, const PixelRect& area, const FilledPath& path, std::span<const Edge> edges,
                 Windings& windings);
    void (*triangles)(Target target, const PixelRect& area, const Recording& frame, const Triangles& mesh,
                      const PixelRect& bounds);
    /// Filters its sheet and draws that.
    void (*group)(Target target, const PixelRect& area, const FinishedGroup& group);

    /// Finds what shows in `area` of the crowd's stamps among `commands`. Each that touches the area must
    /// then be drawn by `in_crowd`, in order. False if they hide too little for that, as they lie `depth`
    /// deep.
    bool (*uncover)(const Recording& frame, std::span<const Command> commands, const PixelRect& area,
                    float depth, Crowd& crowd);
    void (*in_crowd)(Target target, const PixelRect& area, const Recording& frame, const Stamp& stamp,
                     Crowd& crowd);
};

/// The fastest set that this processor runs.
Kernels best_kernels();

}  // namespace tethys::detail
