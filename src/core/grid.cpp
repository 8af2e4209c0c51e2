#include <cmath>

#include <tethys/core/grid.hpp>

#include "core/checks.hpp"

namespace tethys {
namespace {

constexpr int largest_cell_side = 16384;

int whole_cells(float distance, int side) {
    constexpr double far = 4.0 * Grid::max_cell;
    return static_cast<int>(std::clamp(std::floor(static_cast<double>(distance) / side), -far, far));
}

}  // namespace

Grid Grid::orthogonal(Size cell_size) {
    Grid grid;
    grid.cell_size_ = {detail::require_in_range(cell_size.width, 1, largest_cell_side, "a cell's width"),
                       detail::require_in_range(cell_size.height, 1, largest_cell_side, "a cell's height")};
    return grid;
}

Rect Grid::cell_bounds(Cell cell) const {
    const Vec2 size = cell_size_.to_vec2();
    return {static_cast<float>(cell.column) * size.x, static_cast<float>(cell.row) * size.y, size.x, size.y};
}

Cell Grid::cell_at(Vec2 point) const {
    detail::require_finite(point, "a point on a grid");
    return {whole_cells(point.x, cell_size_.width), whole_cells(point.y, cell_size_.height)};
}

}  // namespace tethys
