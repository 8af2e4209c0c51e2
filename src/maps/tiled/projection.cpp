#include <cmath>

#include <fmt/core.h>

#include "maps/tiled/map_context.hpp"

namespace tethys::detail::tiled {
namespace {

Grid read_grid(const Element& root, Size cell) {
    const Stagger stagger{root.choice("staggeraxis", {"y", "x"}) == 1,
                          root.choice("staggerindex", {"odd", "even"}) == 1};
    const std::size_t orientation =
        root.choice("orientation", {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"});
    const int side = orientation == 3 ? root.integer("hexsidelength", 0, Bitmap::max_side, 0) : 0;
    const auto read_skew = [&](const char* name) {
        return orientation == 4 ? root.integer(name, -Bitmap::max_side, Bitmap::max_side, 0) : 0;
    };
    const Size skew{read_skew("skewx"), read_skew("skewy")};
    // Tiled drops a pixel that the two slopes of a hexagon cannot share.
    if (int& length = stagger.columns ? cell.width : cell.height; orientation == 3 && length > side) {
        length -= (length - side) % 2;
    }
    try {
        switch (orientation) {
            case 0: return Grid::orthogonal(cell);
            case 1: return Grid::isometric(cell);
            case 2: return Grid::staggered(cell, stagger);
            case 3: return Grid::hexagonal(cell, side, stagger);
            default: return Grid::oblique(cell, skew);
        }
    } catch (const Error& error) {
        root.fail(fmt::format("has an impossible grid: {}", error.what()));
    }
}

}  // namespace

void read_projection(const Element& root, Vec2 position, MapContext& map) {
    const Size cell{root.integer("tilewidth", 1, Bitmap::max_side),
                    root.integer("tileheight", 1, Bitmap::max_side)};
    const Grid grid = read_grid(root, cell);
    const Vec2 size = cell.to_vec2();
    const Vec2 across = grid.tile_anchor({1, 0}) - grid.tile_anchor({});
    const Vec2 down = grid.tile_anchor({0, 1}) - grid.tile_anchor({});

    map.object_projection = Transform::translation(position);
    if (grid.projection() == Projection::isometric) {
        // Tiled puts the left corner of the last row at x = 0, and measures objects in cell heights both
        // ways.
        position.x +=
            std::floor(static_cast<float>(root.integer("height", 0, Grid::max_cell)) * size.x / 2.0F);
        map.object_projection = {across / size.y, down / size.y, position};
        // Tiled finds a tile's left edge from its top corner, and halves an odd width in whole pixels.
        position.x += cell.width % 2 == 1 ? 0.5F : 0.0F;
    } else if (grid.projection() == Projection::oblique) {
        map.object_projection = {across / size.x, down / size.y, position};
    }
    map.grid = grid.shifted(position);
}

Rect bounds_of_cells(const Grid& grid, const PixelRect& cells) {
    // Two lines in from each side, since staggered ones take turns at sticking out.
    Rect bounds;
    for (const int row : {0, 1, cells.height - 2, cells.height - 1}) {
        for (const int column : {0, 1, cells.width - 2, cells.width - 1}) {
            const Cell cell{cells.x + std::clamp(column, 0, cells.width - 1),
                            cells.y + std::clamp(row, 0, cells.height - 1)};
            for (const Vec2 corner : grid.cell_outline(cell)) {
                // A point has no size, so each counts as a pixel, which is taken off again below.
                bounds = bounds.united({corner.x, corner.y, 1.0F, 1.0F});
            }
        }
    }
    // A single staggered line is framed as if it were not shifted.
    const auto [columns, even] = grid.stagger();
    if (even && (columns ? cells.width : cells.height) == 1) {
        (columns ? bounds.y : bounds.x) -=
            (columns ? grid.cell_size().to_vec2().y : grid.cell_size().to_vec2().x) / 2.0F;
    }
    return {std::floor(bounds.x), std::floor(bounds.y), std::floor(bounds.width - 1.0F),
            std::floor(bounds.height - 1.0F)};
}

}  // namespace tethys::detail::tiled
