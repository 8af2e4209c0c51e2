#pragma once

#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/core/grid.hpp>
#include <tethys/draw/canvas.hpp>

#include "draw/tiles.hpp"

namespace tethys::detail {

struct LayerRow;
class LayerCache;
struct BlockSummary;

/// Cells of one block that are drawn one after another.
struct TileRun {
    /// Null for a run that stands for all of a layer's tiles, seen from afar.
    const std::shared_ptr<TileBlock>* block;
    BlockSummary* summary;
    TileLattice lattice;
    /// The y of the first cell's centre.
    float foot;
    Color tint = colors::white;
};

/// The columns and rows of all cells whose tile could show in `sight`, if none covers more than `reach`
/// around its anchor. On a wrapping layer they may lie outside the stored ones.
PixelRect cells_in_sight(const LayerRow& layer, const Rect& sight, const Rect& reach);

/// Appends the tiles that may show in `sight`, in drawing order. With `level`, all cells of a run have the
/// same foot, so that sprites can go between any two feet.
void find_tile_runs(const LayerRow& layer, LayerCache& cache, const TilePalette& palette, const Rect& sight,
                    bool level, std::vector<TileRun>& runs);

/// The canvas must be in the layer's coordinates.
void draw_tile_run(const LayerRow& layer, const TileRun& run,
                   const std::shared_ptr<const TilePalette>& palette, Color tint, Canvas& canvas);

}  // namespace tethys::detail
