#pragma once

#include "view/layer_job.hpp"

namespace tethys::detail {

/// Draws a layer's tiles, in the way that suits their size in the frame.
class TilePainter {
public:
    explicit TilePainter(const LayerJob& job) : job_(job) {}

    /// Those in `sight`, in drawing order. They last until the next layer's are found. See `find_tile_runs`
    /// for `level`.
    std::span<const TileRun> find(const Rect& sight, bool level);

    void draw(const TileRun& run) const;

    /// Adds the tiles of the runs that were found.
    void count(LayerCosts& costs) const;

private:
    void draw_from_afar() const;
    void draw_normals(const TileRun& run) const;

    const LayerJob& job_;
    PaletteCache* palettes_ = &job_.cache.palettes;
};

}  // namespace tethys::detail
