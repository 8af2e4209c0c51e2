#include "view/tile_painter.hpp"

#include <limits>

#include "draw/mipmaps.hpp"
#include "view/normals.hpp"

namespace tethys::detail {
namespace {

/// Most runs are a whole block, or lie in one that is full or empty, and need no look at their cells.
int count_in(const TileRun& run, int in_block, CellMask BlockSummary::Census::* which) {
    constexpr int all = TileBlock::side * TileBlock::side;
    const int cells = run.lattice.columns * run.lattice.rows;
    if (cells == all || in_block == all || in_block == 0) {
        return std::min(cells, in_block);
    }
    return (run.summary->census(**run.block).*which).count_shared(CellMask::of(run.lattice));
}

}  // namespace

std::span<const TileRun> TilePainter::find(const Rect& sight, bool level) {
    SceneCache& cache = job_.cache;
    const LayerRow& layer = job_.layer;
    std::vector<TileRun>& runs = cache.tile_runs;
    runs.clear();
    if (layer.tiles.used_cells().empty()) {
        return runs;
    }
    job_.canvas.depend_on(cache.palettes.current(job_.scene.tiles));
    const float scale = job_.canvas.transform().x_axis.length();
    if (FarTiles::are_needed(layer, scale)) {
        runs.push_back({nullptr, nullptr, {}, std::numeric_limits<float>::lowest()});
        return runs;
    }
    // Others interlock, and their blurred edges would let through what is behind them.
    if (layer.grid.projection() == Projection::orthogonal) {
        palettes_ = &cache.palettes.shrunk(job_.scene.tiles, halvings_for(scale));
    }
    find_tile_runs(layer, cache[layer], *cache.palettes.last(), sight, level, runs);
    return runs;
}

void TilePainter::draw(const TileRun& run) const {
    if (run.block == nullptr) {
        draw_from_afar();
    } else if (job_.as_normals) {
        draw_normals(run);
    } else {
        // Only blocks that have an animated tile change with the animations, so only they are redrawn.
        draw_tile_run(job_.layer, run,
                      run.summary->animated ? palettes_->animated(job_.scene.tiles) : palettes_->last(),
                      job_.tint, job_.canvas);
    }
}

void TilePainter::draw_from_afar() const {
    if (job_.as_normals) {
        return;
    }
    LayerCache& own = job_.cache[job_.layer];
    if (!own.far_tiles) {
        own.far_tiles = std::make_unique<FarTiles>();
    }
    own.far_in_step = job_.scene.steps;
    own.far_tiles->draw(job_.scene, job_.cache, job_.layer, job_.tint, job_.canvas);
}

void TilePainter::draw_normals(const TileRun& run) const {
    const TileLattice& lattice = run.lattice;
    for (int index = 0; index < lattice.columns * lattice.rows; ++index) {
        const int column = index % lattice.columns;
        const int row = index / lattice.columns;
        const TileCode code = (*run.block)->cells[lattice.cell(column, row)];
        const TilePalette::Entry& tile = (*job_.cache.palettes.last())[code];
        const Image& image = job_.scene.tiles.current_image({code.index()});
        if (tile.region.texture == nullptr || image.size() == Size{}) {
            continue;
        }
        const Angle rotation = Angle::from_degrees(60.0F) * code.sixth_turns();
        const Vec2 anchor{static_cast<float>(lattice.anchor_x(column, row)),
                          static_cast<float>(lattice.anchor_y(column, row))};
        const Vec2 scale{tile.size.x / image.size().to_vec2().x, tile.size.y / image.size().to_vec2().y};
        job_.canvas.draw_image(normals_of(job_.scene, job_.cache, image, code.flip(), rotation, job_.canvas),
                               {.position = anchor + tile.extent(code).center(),
                                .anchor = {0.5F, 0.5F},
                                .scale = code.flip().diagonal ? Vec2{scale.y, scale.x} : scale,
                                .rotation = rotation,
                                .flip = code.flip(),
                                .tint = opacity_of(run.tint * job_.tint)});
    }
}

void TilePainter::count(LayerCosts& costs) const {
    for (const TileRun& run : job_.cache.tile_runs) {
        if (run.block != nullptr) {
            const int tiles = count_in(run, run.summary->filled, &BlockSummary::Census::filled);
            costs.tiles += tiles;
            costs.drawables += tiles;
            costs.transformed_tiles +=
                count_in(run, run.summary->transformed, &BlockSummary::Census::transformed);
        }
    }
}

}  // namespace tethys::detail
