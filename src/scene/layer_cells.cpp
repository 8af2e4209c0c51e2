#include <tethys/scene/layer.hpp>

#include "core/checks.hpp"
#include "scene/find_named.hpp"
#include "scene/scene_state.hpp"
#include "world/wrapping.hpp"

namespace tethys {

using namespace detail;

namespace {

void check(Cell cell) {
    require_in_range(cell.column, -Grid::max_cell, Grid::max_cell, "a cell's column");
    require_in_range(cell.row, -Grid::max_cell, Grid::max_cell, "a cell's row");
}

}  // namespace

Cell Layer::cell_at(Vec2 point) const { return wrapped(grid().cell_at(point), wrapping()); }

Tile Layer::tile(Cell cell) const {
    const LayerRow& data = layer_of(inside_);
    const TileCode code = data.tiles.get(wrapped(cell, data.wrapping));
    return {code.index(), code.flip(), code.sixth_turns()};
}

void Layer::set_tile(Cell cell, Tile tile) const {
    LayerRow& data = layer_of(inside_);
    cell = wrapped(cell, data.wrapping);
    check(cell);
    require_in_range<int>(tile.sixth_turns, 0, 5, "a tile's sixth turns");
    inside_.owner->tiles.definition(tile);
    if (data.tiles.set(cell, TileCode::make(tile.id, tile.flip, tile.sixth_turns))) {
        ++inside_.owner->revision;
    }
}

Color Layer::cell_tint(Cell cell) const {
    return layer_of(inside_).cell_tints.get(wrapped(cell, wrapping()));
}

void Layer::set_cell_tint(Cell cell, Color tint) const {
    cell = wrapped(cell, wrapping());
    check(cell);
    if (layer_of(inside_).cell_tints.set(cell, tint)) {
        ++inside_.owner->revision;
    }
}

CellRect Layer::used_cells() const {
    const PixelRect& used = layer_of(inside_).tiles.used_cells();
    return {used.x, used.y, used.width, used.height};
}

std::vector<CollisionShape> Layer::collision_shapes(Cell cell) const {
    const LayerRow& data = layer_of(inside_);
    const TileCatalog& catalog = inside_.owner->tiles;
    const TileCode code = data.tiles.get(wrapped(cell, data.wrapping));
    std::vector<CollisionShape> shapes = catalog.definition({code.index()}).collision_shapes;
    for (CollisionShape& part : shapes) {
        const Transform placed =
            Transform::translation(data.grid.tile_anchor(cell)) * catalog.placement(code);
        for (Vec2& point : part.shape.points) {
            point = placed * point;
        }
    }
    return shapes;
}

void Layer::paint_terrain(Cell cell, std::string_view set, std::string_view terrain) const {
    check(wrapped(cell, wrapping()));
    const auto name_of = [](const TerrainBrush& brush) -> const std::string& { return brush.set().name; };
    const std::vector<TerrainBrush>& brushes = *inside_.owner->terrain_sets;
    const auto first = find_named(brushes, "terrain set", set, name_of) - brushes.cbegin();
    // Of several sets with one name, as in a world whose maps each embed a tileset, the one in use here.
    const auto in_use = std::ranges::find_if(
        brushes, [&](const TerrainBrush& one) { return name_of(one) == set && one.has(tile(cell)); });
    const TerrainBrush& brush = in_use != brushes.end() ? *in_use : brushes[first];
    const std::vector<std::string>& terrains = brush.set().terrains;
    const auto number =
        terrain.empty() ? 0
                        : find_named(terrains, "terrain", terrain, std::identity()) - terrains.begin() + 1;
    brush.paint(*this, cell, static_cast<std::uint8_t>(number));
}

}  // namespace tethys
