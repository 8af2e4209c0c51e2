#include "scene/tile_drawing.hpp"

namespace tethys::detail {
namespace {

/// How many cells there are from `cell` to the end of its block.
int rest_of_block(int cell) { return TileBlock::side - TileStore::within_block(cell); }

}  // namespace

void draw_tiles(LayerData& layer, TileCatalog& catalog, const Rect& sight, Color tint, Canvas& canvas) {
    if (layer.tiles.used_cells().empty()) {
        return;
    }
    const auto& palette = catalog.palette();
    const Rect reach = layer.tiles.reach(*palette);
    const Vec2 size = layer.grid.cell_size().to_vec2();
    const Cell first = layer.grid.cell_at({sight.x - reach.right(), sight.y - reach.bottom() - size.y});
    const Cell last = layer.grid.cell_at({sight.right() - reach.x, sight.bottom() - reach.y - size.y});
    const PixelRect cells = PixelRect::from_edges(first.column, first.row, last.column + 1, last.row + 1)
                                .intersection(layer.tiles.used_cells());

    // Tiles that overlap their neighbours must be drawn row by row across the whole layer.
    const bool overlapping = reach.width > size.x || reach.height > size.y;
    for (int row = cells.y, rows = 0; row < cells.bottom(); row += rows) {
        rows = overlapping ? 1 : std::min(rest_of_block(row), cells.bottom() - row);
        for (int column = cells.x; column < cells.right(); column += rest_of_block(column)) {
            if (StoredBlock* const block = layer.tiles.block_at({column, row})) {
                const StoredBlock::Summary& summary = block->summarise(*palette);
                const TileLattice lattice{.first = TileStore::index_in_block({column, row}),
                                          .columns = std::min(rest_of_block(column), cells.right() - column),
                                          .rows = rows,
                                          .origin_x = column * static_cast<double>(size.x),
                                          .origin_y = (row + 1) * static_cast<double>(size.y),
                                          .column_step = {size.x, 0.0F},
                                          .row_step = {0.0F, size.y},
                                          .reach = summary.reach,
                                          .uniform = summary.uniform};
                canvas.draw_tiles({block->tiles, palette, lattice, tint,
                                   summary.opaque && summary.uniform && summary.reach.size() == size});
            }
        }
    }
}

}  // namespace tethys::detail
