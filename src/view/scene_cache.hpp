#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "scene/scene_state.hpp"
#include "view/backdrop.hpp"
#include "view/cell_mask.hpp"
#include "view/depth_queue.hpp"
#include "view/far_tiles.hpp"
#include "view/filtered_images.hpp"
#include "view/instance_cache.hpp"
#include "view/tile_runs.hpp"

namespace tethys::detail {

/// What a block's tiles are like under one palette.
struct BlockSummary {
    /// Which cells have a tile, and which a flipped or turned one.
    struct Census {
        CellMask filled{};
        CellMask transformed{};
    };

    std::uint64_t block_version = 0;
    std::uint64_t palette_version = 0;
    Rect reach{};
    /// Every tile has that extent.
    bool uniform = true;
    /// Every cell has an opaque tile.
    bool opaque = true;
    /// Some tile has frames.
    bool animated = false;
    /// How many cells are in each part of the census.
    int filled = 0;
    int transformed = 0;

    /// Only the profiler asks for it.
    const Census& census(const TileBlock& block);

    std::optional<Census> known_census{};
};

/// What drawing has derived from one layer.
class LayerCache {
public:
    Id layer;
    BackdropPainter backdrop;
    BackdropPainter backdrop_normals;
    /// Null unless it has lately been seen from afar.
    std::unique_ptr<FarTiles> far_tiles;
    std::uint64_t far_in_step = 0;
    InstanceCache instances;

    /// Before the sprites are drawn.
    void follow(const SpriteList& sprites, std::uint64_t step);
    /// An instance holds on to its picture, even if its sprite has another by now. So they go if they lie
    /// unused.
    void age(std::uint64_t step);

    /// Before the tiles are drawn. Gives what holds the extent of every tile that the layer has had.
    Rect follow(const TileStore& tiles, const TilePalette& palette);
    /// `cell` is one of the block's. The result lasts until the tiles are next followed.
    BlockSummary& summary_of(const TileBlock& block, Cell cell, const TilePalette& palette);

private:
    std::uint64_t arrangement_ = 0;
    std::uint64_t drawn_in_step_ = 0;
    /// By where their blocks are.
    std::unordered_map<std::uint64_t, BlockSummary> summaries_;
    Rect reach_;
    /// The palette's version, and the lineage and number of the codes, that it was worked out for.
    std::array<std::uint64_t, 3> reach_of_{};
};

/// The pictures of a catalog's tiles, as renderers take them.
class PaletteCache {
public:
    /// As they are now. It stays the same while animations play.
    const std::shared_ptr<const TilePalette>& current(const TileCatalog& catalog);
    /// What `current` last returned, without looking for reloaded images again.
    const std::shared_ptr<const TilePalette>& last() const { return palette_; }
    /// That, with each animation at its current frame.
    const std::shared_ptr<const TilePalette>& animated(const TileCatalog& catalog);

    /// One whose `last` and `animated` are for a scale that is halved so many times.
    PaletteCache& shrunk(const TileCatalog& catalog, int halvings);

private:
    std::uint64_t version_ = 0;
    std::uint64_t frames_version_ = 0;
    std::shared_ptr<const TilePalette> palette_;
    std::shared_ptr<const TilePalette> animated_;
    /// Copies of `palette_`, each reused once no display list holds it.
    std::vector<std::shared_ptr<TilePalette>> copies_;
    std::map<int, std::unique_ptr<PaletteCache>> shrunk_;
};

/// What the views that show a scene have derived from it. It changes no picture, and no snapshot has it.
class SceneCache final : public ViewCache {
public:
    /// Made the first time.
    static SceneCache& of(const SceneState& scene);

    void age(const World& world) override;

    LayerCache& operator[](const LayerRow& layer);

    PaletteCache palettes;
    FilteredImages filtered_images;

    /// Begins a group, without allocating a copy of the filters each time. `flash` goes over them.
    [[nodiscard]] Canvas::SavedState group(Canvas& canvas, Color tint, const Shader& shader,
                                           const Filters& filters, Color flash);

    /// These two are reused from one layer to the next.
    std::vector<TileRun> tile_runs;
    DepthQueue depth_queue;

private:
    /// By the slots of their layers.
    std::deque<LayerCache> layers_;
    GroupOptions group_;
};

}  // namespace tethys::detail
