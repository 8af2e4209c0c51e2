#include "world/collisions/level_watch.hpp"

namespace tethys::detail {

void LevelWatch::update(Collisions& collisions, const std::function<void(const Bounds*)>& changed) {
    TileTerrain& terrain = collisions.terrain();
    terrain.refresh();
    if (!compare(collisions, changed)) {
        changed(nullptr);
    }
    layers_.clear();
    for (const auto& [layer, shapes] : terrain.layers()) {
        layers_.push_back({layer.id, layer.grid, layer.origin, layer.wrapping, layer.tiles.grid(),
                           shapes.reach().value_or(Bounds{})});
    }
    catalog_lineage_ = terrain.catalog_lineage();
    obstacle_lineage_ = collisions.obstacles().lineage();
    obstacle_pieces_ = collisions.obstacles().pieces().size();
}

bool LevelWatch::compare(Collisions& collisions, const std::function<void(const Bounds*)>& changed) const {
    const TileTerrain& terrain = collisions.terrain();
    const Obstacles& obstacles = collisions.obstacles();
    if (terrain.catalog_lineage() != catalog_lineage_ || obstacles.lineage() != obstacle_lineage_ ||
        terrain.layers().size() != layers_.size()) {
        return false;
    }
    for (std::size_t index = obstacle_pieces_; index < obstacles.pieces().size(); ++index) {
        const Bounds area = obstacles.pieces()[index].shape().bounds;
        changed(&area);
    }
    return std::ranges::equal(
        layers_, terrain.layers(), [&](const SeenLayer& seen, const TileTerrain::SolidLayer& solid) {
            const LayerRow& layer = solid.layer;
            const Bounds reach =
                seen.reach.united(solid.shapes.reach().value_or(seen.reach)).moved(Point::of(layer.origin));
            const auto report = [&](Cell cell) {
                const Bounds area = reach.moved(Point::of(layer.grid.tile_anchor(cell)));
                changed(layer.wrapping == Wrapping{} ? &area : nullptr);
            };
            return seen.id == layer.id && seen.grid == layer.grid && seen.origin == layer.origin &&
                   seen.wrapping == layer.wrapping &&
                   layer.tiles.grid().list_differences(seen.tiles, std::cref(report));
        });
}

}  // namespace tethys::detail
