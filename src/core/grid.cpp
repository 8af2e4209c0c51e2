#include <cmath>

#include <tethys/core/error.hpp>
#include <tethys/core/grid.hpp>

#include "core/cell_ring.hpp"
#include "core/checks.hpp"
#include "core/transfer.hpp"

namespace tethys {
namespace {

using detail::require_in_range;

constexpr int largest_side = 16384;

int rounded_down(double cells) {
    constexpr double far = 64.0 * Grid::max_cell;
    return static_cast<int>(std::clamp(std::floor(cells), -far, far));
}

// A grid that staggers its columns is one that staggers its rows, seen with x and y swapped.
Size swapped_if(bool swap, Size size) { return swap ? Size{size.height, size.width} : size; }
Cell swapped_if(bool swap, Cell cell) { return swap ? Cell{cell.row, cell.column} : cell; }
Vec2 swapped_if(bool swap, Vec2 point) { return swap ? Vec2{point.y, point.x} : point; }

Vec2 to_vec2(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

Grid::Grid(Projection projection, Size cell_size) : projection_(projection) {
    const int multiple = is_staggered() ? 2 : 1;
    cell_size_ = {
        require_in_range(cell_size.width, multiple, largest_side, "a cell's width") / multiple * multiple,
        require_in_range(cell_size.height, multiple, largest_side, "a cell's height") / multiple * multiple};
}

Grid Grid::orthogonal(Size cell_size) { return {Projection::orthogonal, cell_size}; }
Grid Grid::isometric(Size cell_size) { return {Projection::isometric, cell_size}; }
Grid Grid::isometric_axial(Size cell_size) { return {Projection::isometric_axial, cell_size}; }

Grid Grid::staggered(Size cell_size, Stagger stagger) {
    Grid grid(Projection::staggered, cell_size);
    grid.stagger_ = stagger;
    return grid;
}

Grid Grid::hexagonal(Size cell_size, int side, Stagger stagger) {
    Grid grid(Projection::hexagonal, cell_size);
    grid.stagger_ = stagger;
    grid.side_ = require_in_range(side, 0, swapped_if(stagger.columns, cell_size).height, "a hexagon's side");
    // Its two slopes are equal, so with an odd side it may be odd itself.
    int& length = stagger.columns ? grid.cell_size_.width : grid.cell_size_.height;
    length += side % 2 * (swapped_if(stagger.columns, cell_size).height % 2);
    return grid;
}

Grid Grid::oblique(Size cell_size, Size skew) {
    Grid grid(Projection::oblique, cell_size);
    grid.skew_ = {require_in_range(skew.width, -largest_side, largest_side, "a grid's skew"),
                  require_in_range(skew.height, -largest_side, largest_side, "a grid's skew")};
    if (skew.width * skew.height >= cell_size.width * cell_size.height) {
        throw Error(ErrorCode::invalid_argument, "that much skew folds the cells flat");
    }
    return grid;
}

Grid Grid::shifted(Vec2 offset) const {
    Grid grid = *this;
    grid.offset_ += detail::require_finite(offset, "a grid's offset");
    return grid;
}

void Grid::transfer(Archive& archive) {
    if (detail::keep_whole(archive, *this)) {
        return;
    }
    detail::transfer_choice(archive, "projection", projection_, Projection::oblique);
    archive.field("cell_size", cell_size_);
    archive.field("skew", skew_);
    archive.field("side", side_);
    archive.field("staggers_columns", stagger_.columns);
    archive.field("staggers_even", stagger_.even);
    archive.field("offset", offset_);
    if (detail::is_loading(archive)) {
        const Grid plain =
            is_staggered() ? hexagonal(cell_size_, side_, stagger_) : oblique(cell_size_, skew_);
        cell_size_ = plain.cell_size_;
    }
}

int Grid::slope() const { return (swapped_if(stagger_.columns, cell_size_).height - side_) / 2; }

Vec2 Grid::corner(Cell cell) const {
    if (is_staggered()) {
        const auto [place, line] = swapped_if(stagger_.columns, cell);
        const int width = swapped_if(stagger_.columns, cell_size_).width;
        const Vec2 upright = to_vec2((place + (is_shifted(line) ? 0.5 : 0.0)) * width,
                                     static_cast<double>(line) * (slope() + side_));
        return offset_ + swapped_if(stagger_.columns, upright);
    }
    const double column = cell.column;
    const double row = cell.row;
    const auto [width, height] = cell_size_;
    switch (projection_) {
        case Projection::isometric:
            return offset_ + to_vec2((column - row - 1.0) * width / 2.0, (column + row) * height / 2.0);
        case Projection::isometric_axial:
            return offset_ + to_vec2((column + row / 2.0) * width, row * height / 2.0);
        default:
            return offset_ +
                   to_vec2(column * width + row * skew_.width, row * height + column * skew_.height);
    }
}

Vec2 Grid::cell_center(Cell cell) const {
    if (is_staggered()) {
        const Size upright{swapped_if(stagger_.columns, cell_size_).width, 2 * slope() + side_};
        return corner(cell) + swapped_if(stagger_.columns, upright).to_vec2() / 2.0F;
    }
    return corner(cell) + (cell_size_.to_vec2() + skew_.to_vec2()) / 2.0F;
}

Few<Vec2> Grid::cell_outline(Cell cell) const {
    const Vec2 start = corner(cell);
    const auto [width, height] = swapped_if(stagger_.columns, cell_size_).to_vec2();
    Few<Vec2> outline;
    if (projection_ == Projection::orthogonal || projection_ == Projection::oblique) {
        const Vec2 across{width, skew_.to_vec2().y};
        const Vec2 down{skew_.to_vec2().x, height};
        for (const Vec2 point : {Vec2{}, across, across + down, down}) {
            outline.push_back(start + point);
        }
        return outline;
    }

    // A diamond is a hexagon whose straight sides have no length.
    const float upper = is_staggered() ? static_cast<float>(slope()) : height / 2.0F;
    const float lower = upper + static_cast<float>(side_);
    std::array points{Vec2{width / 2.0F, 0.0F},          Vec2{width, upper}, Vec2{width, lower},
                      Vec2{width / 2.0F, lower + upper}, Vec2{0.0F, lower},  Vec2{0.0F, upper}};
    if (stagger_.columns) {
        std::ranges::reverse(points);
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (i == 0 || points.at(i) != points.at(i - 1)) {
            outline.push_back(start + swapped_if(stagger_.columns, points.at(i)));
        }
    }
    return outline;
}

Rect Grid::cell_bounds(Cell cell) const {
    const Vec2 start = corner(cell);
    const Vec2 skew = skew_.to_vec2();
    const Vec2 size = cell_size_.to_vec2();
    return {start.x + std::min(skew.x, 0.0F), start.y + std::min(skew.y, 0.0F), size.x + std::abs(skew.x),
            size.y + std::abs(skew.y)};
}

Vec2 Grid::tile_anchor(Cell cell) const {
    return corner(cell) + Size{skew_.width, cell_size_.height}.to_vec2();
}

Cell Grid::cell_at(Vec2 point) const {
    detail::require_finite(point, "a point on a grid");
    const double x = static_cast<double>(point.x) - static_cast<double>(offset_.x);
    const double y = static_cast<double>(point.y) - static_cast<double>(offset_.y);
    if (is_staggered()) {
        return stagger_.columns ? swapped_if(true, staggered_cell_at(y, x)) : staggered_cell_at(x, y);
    }
    const auto [width, height] = cell_size_;
    if (projection_ == Projection::isometric) {
        return {rounded_down(y / height + x / width), rounded_down(y / height - x / width)};
    }
    if (projection_ == Projection::isometric_axial) {
        const int down_left = rounded_down(y / height - x / width + 0.5);
        return {-down_left, rounded_down(y / height + x / width - 0.5) + down_left};
    }
    const double area = width * height - skew_.width * skew_.height;
    return {rounded_down((x * height - y * skew_.width) / area),
            rounded_down((y * width - x * skew_.height) / area)};
}

Cell Grid::staggered_cell_at(double x, double y) const {
    const int width = swapped_if(stagger_.columns, cell_size_).width;
    const int pitch = slope() + side_;
    const auto along = [&](int line) { return x / width - (is_shifted(line) ? 0.5 : 0.0); };

    // The corners of this line's box belong to the line above.
    int line = rounded_down(y / pitch);
    const double from_middle = std::abs(along(line) - std::floor(along(line)) - 0.5);
    if (y - static_cast<double>(line) * pitch < 2.0 * from_middle * slope()) {
        --line;
    }
    return {rounded_down(along(line)), line};
}

Few<Cell> Grid::neighbors(Cell cell, bool diagonals) const {
    const std::array<Cell, 8> ring = detail::ring_around(*this, cell);
    Few<Cell> found;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        // Where a diamond has a corner along its line, a hexagon has an edge.
        const bool wanted =
            projection_ == Projection::hexagonal ? i % 4 == (stagger_.columns ? 3U : 1U) : diagonals;
        if (i % 2 == 0 || wanted) {
            found.push_back(ring.at(i));
        }
    }
    return found;
}

std::array<Cell, 8> detail::ring_around(const Grid& grid, Cell cell) {
    std::array<Cell, 8> ring{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    if (grid.projection() == Projection::isometric_axial) {
        ring = {{{1, -1}, {1, 0}, {0, 1}, {-1, 2}, {-1, 1}, {-1, 0}, {0, -1}, {1, -2}}};
    } else if (grid.projection() == Projection::staggered || grid.projection() == Projection::hexagonal) {
        const auto [columns, even] = grid.stagger();
        const int s = (((columns ? cell.column : cell.row) & 1) != 0) != even ? 1 : 0;
        ring =
            columns
                ? std::array<Cell,
                             8>{{{1, s - 1}, {2, 0}, {1, s}, {0, 1}, {-1, s}, {-2, 0}, {-1, s - 1}, {0, -1}}}
                : std::array<Cell, 8>{
                      {{s, -1}, {1, 0}, {s, 1}, {0, 2}, {s - 1, 1}, {-1, 0}, {s - 1, -1}, {0, -2}}};
    }
    for (Cell& step : ring) {
        step = {cell.column + step.column, cell.row + step.row};
    }
    return ring;
}

}  // namespace tethys
