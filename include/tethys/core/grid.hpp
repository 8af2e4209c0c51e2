#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <tethys/core/geometry.hpp>

namespace tethys {

class Archive;

/// docs/maps.md has a picture of each.
enum class Projection : std::uint8_t {
    orthogonal,
    isometric,
    isometric_axial,
    staggered,
    hexagonal,
    oblique
};

/// Which lines of a staggered or hexagonal grid are shifted by half a cell.
struct Stagger {
    /// Columns are shifted down, which gives hexagons flat tops. Otherwise rows are shifted right, which
    /// gives them pointed ones.
    bool columns = false;
    /// The even lines are shifted, instead of the odd.
    bool even = false;

    constexpr bool operator==(const Stagger&) const = default;
};

/// Up to eight items, to loop over.
template <class Item>
class Few {
public:
    void push_back(Item item) { items_.at(size_++) = item; }

    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + size_; }
    std::size_t size() const { return size_; }
    const Item& operator[](std::size_t index) const { return items_.at(index); }

private:
    std::array<Item, 8> items_{};
    std::size_t size_ = 0;
};

/// Where the cells of a layer lie. A cell's size is that of the upright box around it, except on an
/// oblique grid.
class Grid {
public:
    /// No cell is further than this from cell (0, 0), along either axis.
    static constexpr int max_cell = 1'000'000;

    /// Squares of 16 pixels.
    Grid() = default;

    static Grid orthogonal(Size cell_size);

    /// Diamonds: columns run down to the right and rows down to the left. The top corner of cell (0, 0)
    /// is at the origin.
    static Grid isometric(Size cell_size);

    /// Diamonds: columns run to the right and rows down to the right.
    static Grid isometric_axial(Size cell_size);

    /// Diamonds that fill a rectangle. As in Tiled, an odd size is rounded down, here and for hexagons.
    static Grid staggered(Size cell_size, Stagger stagger = {});

    /// `side` is the length of the two edges that run along the stagger's axis.
    static Grid hexagonal(Size cell_size, int side, Stagger stagger = {});

    /// Rectangles that are sheared: each row is `skew.width` further right than the one above, and each
    /// column `skew.height` lower than the one to its left. Either may be negative.
    static Grid oblique(Size cell_size, Size skew);

    /// The same cells, moved.
    Grid shifted(Vec2 offset) const;

    Projection projection() const { return projection_; }
    Size cell_size() const { return cell_size_; }
    Stagger stagger() const { return stagger_; }

    Vec2 cell_center(Cell cell) const;

    /// Its corners, clockwise.
    Few<Vec2> cell_outline(Cell cell) const;

    /// The upright box around it.
    Rect cell_bounds(Cell cell) const;

    /// Where the bottom left corner of its tile's picture goes.
    Vec2 tile_anchor(Cell cell) const;

    /// The cell that holds `point`.
    Cell cell_at(Vec2 point) const;

    /// The four or six cells that share an edge with it, clockwise. With `diagonals`, also those that
    /// share only a corner, of which a hexagon has none.
    Few<Cell> neighbors(Cell cell, bool diagonals = false) const;

    bool operator==(const Grid&) const = default;

    /// For `Archive::field`.
    void transfer(Archive& archive);

private:
    Grid(Projection projection, Size cell_size);

    bool is_staggered() const {
        return projection_ == Projection::staggered || projection_ == Projection::hexagonal;
    }
    bool is_shifted(int line) const { return ((line & 1) != 0) != stagger_.even; }

    /// How far the pointed end of a staggered cell reaches into the line before it.
    int slope() const;

    /// The top left of a cell's box, or on an oblique grid its own top left corner.
    Vec2 corner(Cell cell) const;
    Cell staggered_cell_at(double x, double y) const;

    Projection projection_ = Projection::orthogonal;
    Size cell_size_{16, 16};
    Size skew_{};
    int side_ = 0;
    Stagger stagger_{};
    Vec2 offset_{};
};

}  // namespace tethys
