#include <algorithm>
#include <cmath>

#include "cli/commands.hpp"

namespace tethys::cli {
namespace {

using NamedGrid = std::pair<std::string, Grid>;

std::vector<NamedGrid> grids() {
    return {
        {"orthogonal", Grid::orthogonal({16, 16})},
        {"isometric", Grid::isometric({32, 16})},
        {"isometric-axial", Grid::isometric_axial({32, 16})},
        {"staggered", Grid::staggered({32, 16})},
        {"hex-pointy", Grid::hexagonal({16, 18}, 8)},
        {"hex-flat", Grid::hexagonal({18, 16}, 8, {.columns = true})},
        {"oblique-right", Grid::oblique({16, 16}, {8, 0})},
        {"oblique-left", Grid::oblique({16, 16}, {-8, 0})},
    };
}

/// A tile that fills exactly its cell.
TileDefinition cell_shaped_tile(const Grid& grid, Color color) {
    const Rect box = grid.cell_bounds({});
    Bitmap pixels({static_cast<int>(box.width), static_cast<int>(box.height)});
    for (int y = 0; y < pixels.size().height; ++y) {
        for (int x = 0; x < pixels.size().width; ++x) {
            if (grid.cell_at(box.position() + Size{x, y}.to_vec2() + Vec2{0.5F, 0.5F}) == Cell{}) {
                pixels.set(x, y, color);
            }
        }
    }
    return {.image = Image(std::move(pixels)), .offset = Vec2{box.x, box.bottom()} - grid.tile_anchor({})};
}

}  // namespace

std::vector<std::string> projection_names() {
    std::vector<std::string> names;
    std::ranges::transform(grids(), std::back_inserter(names), &NamedGrid::first);
    return names;
}

Scene make_stress_scene(int count, const std::string& projection) {
    const std::vector<NamedGrid> all = grids();
    const Grid grid = std::ranges::find(all, projection, &NamedGrid::first)->second;
    const Scene scene;
    scene.set_background(Color::rgb(0x20202C));
    std::vector<Tile> tiles;
    for (const std::uint32_t color : {0xF2B950U, 0x6FA85AU, 0x5C8FC7U, 0xC9667AU}) {
        tiles.push_back(scene.define_tile(cell_shaped_tile(grid, Color::rgb(color))));
    }

    const Layer layer = scene.add_layer({.name = "stress", .grid = grid});
    const auto columns = static_cast<int>(std::ceil(std::sqrt(4.0 * count / 3.0)));
    Rect bounds;
    for (int i = 0; i < count; ++i) {
        const Cell cell{i % columns, i / columns};
        layer.set_tile(cell, tiles[cell.column % 2 + cell.row % 2 * 2]);
        bounds = bounds.united(grid.cell_bounds(cell));
    }
    scene.set_bounds(bounds);
    return scene;
}

}  // namespace tethys::cli
