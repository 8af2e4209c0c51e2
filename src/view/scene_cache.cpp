#include "view/scene_cache.hpp"

#include <algorithm>

#include "draw/filters.hpp"
#include "view/tile_art.hpp"

namespace tethys::detail {

const BlockSummary::Census& BlockSummary::census(const TileBlock& block) {
    if (!known_census) {
        Census& made = known_census.emplace(Census{});
        for (int cell = 0; const TileCode code : block.cells) {
            made.filled.add(cell, code != TileCode{});
            made.transformed.add(cell++, code.bits != code.index());
        }
    }
    return *known_census;
}

void LayerCache::follow(const SpriteList& sprites, std::uint64_t step) {
    if (std::exchange(arrangement_, sprites.arrangement()) != sprites.arrangement()) {
        instances.clear();
    }
    drawn_in_step_ = step;
}

void LayerCache::age(std::uint64_t step) {
    constexpr std::uint64_t longest_unused = 60;
    if (step > drawn_in_step_ + longest_unused) {
        instances.clear();
    }
    constexpr std::uint64_t longest_far = 3600;
    if (step > far_in_step + longest_far) {
        far_tiles.reset();
    }
}

Rect LayerCache::follow(const TileStore& tiles, const TilePalette& palette) {
    if (summaries_.size() > 2 * tiles.block_count() + 64) {
        summaries_.clear();
    }
    const std::array<std::uint64_t, 3> now{palette.version(), tiles.lineage(), tiles.used_codes().size()};
    if (std::exchange(reach_of_, now) != now) {
        reach_ = {};
        for (const TileCode code : tiles.used_codes()) {
            reach_ = reach_.united(palette[code].extent(code));
        }
    }
    return reach_;
}

BlockSummary& LayerCache::summary_of(const TileBlock& block, Cell cell, const TilePalette& palette) {
    BlockSummary& summary =
        summaries_[std::uint64_t{static_cast<std::uint32_t>(TileGrid::block_of(cell.row))} << 32U |
                   static_cast<std::uint32_t>(TileGrid::block_of(cell.column))];
    if (summary.block_version == block.version && summary.palette_version == palette.version()) {
        return summary;
    }
    summary = {block.version, palette.version()};
    for (const TileCode code : block.cells) {
        const TilePalette::Entry& tile = palette[code];
        summary.opaque = summary.opaque && tile.region.opacity == Opacity::opaque && code.sixth_turns() == 0;
        summary.filled += code != TileCode{} ? 1 : 0;
        summary.transformed += code.bits != code.index() ? 1 : 0;
        summary.animated = summary.animated || tile.first_frame != 0;
        if (const Rect extent = tile.extent(code);
            code != TileCode{} && (extent != summary.reach || extent.empty())) {
            summary.uniform = summary.uniform && summary.reach.empty() && !extent.empty();
            summary.reach = summary.reach.united(extent);
        }
    }
    return summary;
}

const std::shared_ptr<const TilePalette>& PaletteCache::current(const TileCatalog& catalog) {
    if (std::exchange(version_, catalog.version()) != catalog.version() || palette_->outdated()) {
        palette_ = std::make_shared<const TilePalette>(art_of(catalog));
        shrunk_.clear();
        animated_.reset();
        copies_.clear();
    }
    return palette_;
}

const std::shared_ptr<const TilePalette>& PaletteCache::animated(const TileCatalog& catalog) {
    if (std::exchange(frames_version_, catalog.frames_version()) != catalog.frames_version() || !animated_) {
        animated_.reset();
        const auto idle = std::ranges::find(copies_, 1, &std::shared_ptr<TilePalette>::use_count);
        const auto& copy =
            idle != copies_.end() ? *idle : copies_.emplace_back(std::make_shared<TilePalette>(*palette_));
        catalog.for_each_animation(
            [&](std::uint32_t tile, std::size_t frame) { copy->show_frame(tile, frame); });
        animated_ = copy;
    }
    return animated_;
}

PaletteCache& PaletteCache::shrunk(const TileCatalog& catalog, int halvings) {
    if (halvings == 0) {
        return *this;
    }
    std::unique_ptr<PaletteCache>& smaller = shrunk_[halvings];
    if (!smaller) {
        auto palette = std::make_shared<const TilePalette>(shrunk_art_of(catalog, halvings));
        smaller = std::make_unique<PaletteCache>();
        smaller->palette_ = std::move(palette);
    }
    return *smaller;
}

Canvas::SavedState SceneCache::group(Canvas& canvas, Color tint, const Shader& shader, const Filters& filters,
                                     Color flash) {
    group_.tint = tint;
    group_.shader = shader;
    group_.filters = filters;
    add_flash(group_.filters, flash);
    return canvas.group(group_);
}

SceneCache& SceneCache::of(const SceneState& scene) {
    if (!scene.view_cache) {
        scene.view_cache = std::make_unique<SceneCache>();
    }
    return static_cast<SceneCache&>(*scene.view_cache);
}

void SceneCache::age(const World& world) {
    for (LayerCache& one : layers_) {
        if (one.layer != Id{} && world.layer_rows.find(one.layer) == nullptr) {
            one = {};
        }
        one.age(world.steps);
    }
}

LayerCache& SceneCache::operator[](const LayerRow& layer) {
    if (layer.id.index >= layers_.size()) {
        layers_.resize(layer.id.index + 1);
    }
    LayerCache& cache = layers_[layer.id.index];
    if (cache.layer != layer.id) {
        cache = {};
        cache.layer = layer.id;
    }
    return cache;
}

}  // namespace tethys::detail
