#pragma once

#include <array>
#include <map>
#include <vector>

#include <tethys/raster/cpu_renderer.hpp>

#include "view/tile_runs.hpp"
#include "world/world.hpp"
#include "world/wrapping.hpp"

namespace tethys::detail {

struct SceneState;
class SceneCache;

/// Coarse pictures of a layer's tiles, for views in which a cell is too small to be worth drawing.
///
/// The layer is cut into square chunks, which are drawn when they first show. An edit of a tile or of a tint
/// has only its patch of a chunk drawn again.
class FarTiles {
public:
    /// Whether the layer's cells are that small. `scale` is in the frame's pixels for each of the layer's.
    static bool are_needed(const LayerRow& layer, float scale);

    /// The canvas must be in the layer's coordinates.
    void draw(const SceneState& scene, SceneCache& cache, const LayerRow& layer, Color tint, Canvas& canvas);

private:
    static constexpr int patch_side = 32;
    static constexpr int patches_across = 8;
    static constexpr int chunk_side = patch_side * patches_across;

    /// How often it is halved, its column and its row.
    using Key = std::array<int, 3>;

    struct Chunk {
        /// Empty while it has had no tile.
        Image picture;
        /// A bit for each patch that must be drawn.
        std::uint64_t stale = ~std::uint64_t{0};
        std::uint64_t used_in = 0;
    };

    /// All besides the cells that the chunks depend on.
    struct Layout {
        std::uint64_t palette = 0;
        Grid grid;
        Wrapping wrapping;
        RenderOrder order = RenderOrder::right_down;

        bool operator==(const Layout&) const = default;
    };

    struct Job {
        const SceneState& scene;
        SceneCache& cache;
        const LayerRow& layer;
    };

    static Rect area_of(const Key& key);

    void follow_edits(const Job& job, const Rect& reach);
    void mark_stale(const Rect& area, const Periods& periods);
    void refresh(const Job& job, const Key& key, Chunk& chunk);
    /// Into `patch_`. False if it has no tile.
    bool draw_patch(const Job& job, int halvings, Size place);

    std::map<Key, Chunk> chunks_;
    std::uint64_t draws_ = 0;
    /// As they were when the chunks last followed them.
    Layout layout_;
    Rect reach_;
    TileGrid tiles_;
    TileGrid tints_;

    /// Used again for each patch, so that drawing one allocates nothing.
    std::vector<TileRun> runs_;
    DisplayList list_;
    CpuRenderer renderer_{1};
    Bitmap patch_{{patch_side, patch_side}};
};

}  // namespace tethys::detail
