#include "view/tile_runs.hpp"

#include <algorithm>

#include <tethys/core/transform.hpp>

#include "view/scene_cache.hpp"
#include "world/wrapping.hpp"

namespace tethys::detail {
namespace {

/// Zoomed far out, a wrapping layer is drawn this many cells each way from the centre of the view.
constexpr int farthest_wrapped_cell = 2048;

/// How many steps of `step` from the stored `cell` stay in its block, and on this side of a wrap.
int steps_within_block(int cell, int step, int wrap) {
    if (step == 0) {
        return TileBlock::side;
    }
    const int inside = TileGrid::within_block(cell);
    if (step < 0) {
        return inside / -step + 1;
    }
    const int room = wrap > 0 ? std::min(TileBlock::side - inside, wrap - cell) : TileBlock::side - inside;
    return (room - 1) / step + 1;
}

Cell advanced(Cell cell, Cell step, int times) {
    return {cell.column + step.column * times, cell.row + step.row * times};
}

class RunFinder {
public:
    RunFinder(const LayerRow& layer, LayerCache& cache, const TilePalette& palette, const Rect& sight,
              bool level, std::vector<TileRun>& runs)
        : layer_(layer),
          cache_(cache),
          palette_(palette),
          reach_(cache.follow(layer.tiles, palette)),
          cells_(cells_in_sight(layer, sight, reach_)),
          sight_(sight),
          level_(level),
          runs_(runs) {}

    void find() {
        if (cells_.empty()) {
            return;
        }
        const Grid& grid = layer_.grid;
        if (!level_ && order_within_blocks_suffices()) {
            add_blocks();
        } else if (grid.projection() == Projection::isometric) {
            add_diagonals();
        } else if (grid.stagger().columns) {
            add_half_rows();
        } else {
            add_rows();
        }
    }

private:
    /// Whether any two tiles that overlap are still in the right order when drawn block by block.
    bool order_within_blocks_suffices() const {
        const Vec2 cell = layer_.grid.cell_size().to_vec2();
        switch (layer_.grid.projection()) {
            case Projection::orthogonal: return reach_.width <= cell.x && reach_.height <= cell.y;
            // However tall, such a tile covers only cells of no higher column and no higher row.
            case Projection::isometric: return reach_.width <= cell.x;
            default: return false;
        }
    }

    void add_blocks() {
        const Wrapping wrapping = layer_.wrapping;
        for (int row = cells_.y, rows = 0; row < cells_.bottom(); row += rows) {
            rows = std::min(steps_within_block(wrapped(row, wrapping.rows), 1, wrapping.rows),
                            cells_.bottom() - row);
            add_line({cells_.x, row}, {1, 0}, cells_.width, rows);
        }
    }

    void add_rows() {
        const Projection projection = layer_.grid.projection();
        const bool ordered = projection == Projection::orthogonal || projection == Projection::oblique;
        const RenderOrder order = ordered ? layer_.render_order : RenderOrder::right_down;
        const bool leftward = order == RenderOrder::left_down || order == RenderOrder::left_up;
        const bool upward = order == RenderOrder::right_up || order == RenderOrder::left_up;
        for (int i = 0; i < cells_.height; ++i) {
            const Cell first{leftward ? cells_.right() - 1 : cells_.x,
                             upward ? cells_.bottom() - 1 - i : cells_.y + i};
            add_line(first, {leftward ? -1 : 1, 0}, cells_.width);
        }
    }

    /// A row of staggered columns zigzags: its upper cells go first.
    void add_half_rows() {
        const int first_upper = ((cells_.x & 1) != 0) == layer_.grid.stagger().even ? 0 : 1;
        for (int row = cells_.y; row < cells_.bottom(); ++row) {
            for (const int skipped : {first_upper, 1 - first_upper}) {
                add_line({cells_.x + skipped, row}, {2, 0}, (cells_.width - skipped + 1) / 2);
            }
        }
    }

    /// The rows of the screen, on an isometric grid.
    void add_diagonals() {
        for (int sum = cells_.x + cells_.y; sum <= cells_.right() + cells_.bottom() - 2; ++sum) {
            const int first = std::max(cells_.x, sum - (cells_.bottom() - 1));
            const int last = std::min(cells_.right() - 1, sum - cells_.y);
            add_line({first, sum - first}, {1, -1}, last - first + 1);
        }
    }

    /// Adds `count` cells from `cell` on, and `rows` - 1 such lines below them, a block at a time.
    void add_line(Cell cell, Cell step, int count, int rows = 1) {
        const Grid& grid = layer_.grid;
        const Wrapping wrapping = layer_.wrapping;
        const Vec2 start = grid.tile_anchor({});
        const Vec2 column_step = grid.tile_anchor(step) - start;
        const Vec2 row_step = rows > 1 ? grid.tile_anchor({0, 1}) - start : Vec2{};
        const int longest = level_ && column_step.y != 0.0F ? 1 : TileBlock::side;

        for (int length = 0; count > 0; count -= length, cell = advanced(cell, step, length)) {
            const Cell stored = wrapped(cell, wrapping);
            length =
                std::min({count, longest, steps_within_block(stored.column, step.column, wrapping.columns),
                          steps_within_block(stored.row, step.row, wrapping.rows)});
            const Vec2 anchor = grid.tile_anchor(cell);
            const bool shows = in_sight(anchor, column_step * static_cast<float>(length - 1),
                                        row_step * static_cast<float>(rows - 1));
            if (const auto* const block = shows ? layer_.tiles.grid().block_at(stored) : nullptr) {
                BlockSummary& summary = cache_.summary_of(**block, stored, palette_);
                const TileLattice lattice{.first = TileGrid::index_in_block(stored),
                                          .column_stride = step.column + step.row * TileBlock::side,
                                          .columns = length,
                                          .rows = rows,
                                          .origin_x = static_cast<double>(anchor.x),
                                          .origin_y = static_cast<double>(anchor.y),
                                          .column_step = column_step,
                                          .row_step = row_step,
                                          .reach = summary.reach,
                                          .uniform = summary.uniform,
                                          .interlocking = grid.projection() != Projection::orthogonal};
                add_tinted({block, &summary, lattice, grid.cell_center(cell).y}, stored);
            }
        }
    }

    /// `stored` is one of its cells. It is cut wherever their tints change.
    void add_tinted(TileRun run, Cell stored) {
        const auto* const tints = layer_.cell_tints.grid().block_at(stored);
        if (tints == nullptr) {
            runs_.push_back(run);
            return;
        }
        const TileLattice whole = run.lattice;
        const auto code_at = [&](int index) {
            return (*tints)->cells[whole.cell(index % whole.columns, index / whole.columns)];
        };
        const auto end_of_tint = [&](int first, int limit) {
            int end = first + 1;
            for (; end < limit && code_at(end) == code_at(first); ++end) {
            }
            return end;
        };
        for (int first = 0, end = 0; first < whole.columns * whole.rows; first = end) {
            const int column = first % whole.columns;
            const int row = first / whole.columns;
            const int length =
                end_of_tint(first, whole.columns * (column == 0 ? whole.rows : row + 1)) - first;
            run.lattice.first = whole.cell(column, row);
            run.lattice.columns = std::min(length, whole.columns);
            run.lattice.rows = length / run.lattice.columns;
            run.lattice.origin_x = whole.anchor_x(column, row);
            run.lattice.origin_y = whole.anchor_y(column, row);
            run.tint = CellTints::color_of(code_at(first));
            end = first + run.lattice.columns * run.lattice.rows;
            if (run.tint.alpha != 0) {
                runs_.push_back(run);
            }
        }
    }

    /// A slanted grid's range of columns and rows is much larger than the view.
    bool in_sight(Vec2 anchor, Vec2 across, Vec2 down) const {
        const Rect anchors = Transform{across, down, anchor}.bounds_of({0.0F, 0.0F, 1.0F, 1.0F});
        return anchors.x + reach_.x <= sight_.right() && anchors.right() + reach_.right() >= sight_.x &&
               anchors.y + reach_.y <= sight_.bottom() && anchors.bottom() + reach_.bottom() >= sight_.y;
    }

    const LayerRow& layer_;
    LayerCache& cache_;
    const TilePalette& palette_;
    Rect reach_;
    PixelRect cells_;
    Rect sight_;
    bool level_;
    std::vector<TileRun>& runs_;
};

}  // namespace

PixelRect cells_in_sight(const LayerRow& layer, const Rect& sight, const Rect& reach) {
    const Grid& grid = layer.grid;
    const Vec2 to_center = grid.cell_center({}) - grid.tile_anchor({});
    const Rect centers =
        Rect::from_edges(sight.x - reach.right() + to_center.x, sight.y - reach.bottom() + to_center.y,
                         sight.right() - reach.x + to_center.x, sight.bottom() - reach.y + to_center.y);
    PixelRect cells;
    for (const Vec2 corner : {centers.position(), Vec2{centers.right(), centers.y},
                              Vec2{centers.x, centers.bottom()}, Vec2{centers.right(), centers.bottom()}}) {
        const Cell cell = grid.cell_at(corner);
        cells = cells.united({cell.column - 1, cell.row - 1, 3, 3});
    }

    PixelRect available = layer.tiles.used_cells();
    const Cell middle = grid.cell_at(sight.center());
    if (layer.wrapping.columns > 0 && !available.empty()) {
        available.x = middle.column - farthest_wrapped_cell;
        available.width = 2 * farthest_wrapped_cell;
    }
    if (layer.wrapping.rows > 0 && !available.empty()) {
        available.y = middle.row - farthest_wrapped_cell;
        available.height = 2 * farthest_wrapped_cell;
    }
    return cells.intersection(available);
}

void find_tile_runs(const LayerRow& layer, LayerCache& cache, const TilePalette& palette, const Rect& sight,
                    bool level, std::vector<TileRun>& runs) {
    RunFinder(layer, cache, palette, sight, level, runs).find();
}

void draw_tile_run(const LayerRow& layer, const TileRun& run,
                   const std::shared_ptr<const TilePalette>& palette, Color tint, Canvas& canvas) {
    const BlockSummary& summary = *run.summary;
    const bool solid = summary.opaque && summary.uniform &&
                       layer.grid.projection() == Projection::orthogonal &&
                       summary.reach.size() == layer.grid.cell_size().to_vec2();
    canvas.draw_tiles({*run.block, palette, run.lattice, run.tint * tint, solid});
}

}  // namespace tethys::detail
