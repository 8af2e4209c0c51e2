#include "navigation/passability.hpp"

#include <limits>

#include "core/sorting.hpp"
#include "world/collisions/collisions.hpp"

namespace tethys::detail {

namespace {

/// A walker that fits exactly gets through.
constexpr Point fit{1e-3, 1e-3};

/// A little more than a point, which could lie on the seam of two pieces.
PlacedShape speck_at(Vec2 point) { return {Bounds{Point::of(point), Point::of(point)}.grown({0.01, 0.01})}; }

}  // namespace

/// Works one square out.
class Passability::Survey {
public:
    Survey(Passability& owner, Cell corner) : owner_(owner), lattice_(owner.lattice), corner_(corner) {
        Bounds area{Point::of(grid_.cell_center(corner)), Point::of(grid_.cell_center(corner))};
        for_each_cell(surveyed_, [&](Cell cell) {
            const Cell stored = lattice_.stored(cell);
            const Vec2 center = grid_.cell_center(cell);
            at(cell) = {center, std::max(std::abs(stored.column), std::abs(stored.row)) <= Grid::max_cell,
                        0xFF};
            // Obstacles and bounds do not repeat with a layer.
            at(cell).open = at(cell).open &&
                            (stored == cell ? owner.is_on_map(center)
                                            : owner.is_on_map(grid_.cell_center(stored)) &&
                                                  owner.has_room(owner.walker_at(grid_.cell_center(stored))));
            area = area.united({Point::of(center), Point::of(center)});
        });
        for (int direction = 0; direction < 8; ++direction) {
            const Point step = Point::of(at(lattice_.neighbor(corner, direction)).center - at(corner).center);
            stride_ = {std::max(stride_.x, std::abs(step.x)), std::max(stride_.y, std::abs(step.y))};
        }
        area = area.grown(half_);
        for (const Obstacle& solid : owner.solids_in(area)) {
            if (solid.shape.bounds.touches(area) && !fills_a_cell(solid.shape)) {
                take_in(solid.shape, area);
            }
        }
    }

    Square result() {
        Square square;
        const std::uint8_t moves = lattice_.moves(true);
        for (int index = 0; index < square::cells; ++index) {
            const Cell cell = square::cell_at(corner_, index);
            unsigned open = 0;
            for (int direction = 0; direction < 8; ++direction) {
                open |= at(lattice_.neighbor(cell, direction)).open ? 1U << direction : 0U;
            }
            // A diagonal needs the cells on both its sides.
            const unsigned flanked = (open << 1U | open >> 7U) & (open >> 1U | open << 7U);
            const unsigned allowed = lattice_.sides() | (at(cell).open ? flanked : 0U);
            square.links[index] = static_cast<std::uint8_t>(open & allowed & moves & at(cell).uncut);
            square.open[index] = at(cell).open;
            square.cluttered[index] = at(cell).cluttered;
        }
        return square;
    }

private:
    /// The furthest that a neighbour is, in columns or rows.
    static constexpr int margin = 2;
    static constexpr int breadth = square::side + 2 * margin;

    struct Spot {
        Vec2 center;
        bool open = false;
        std::uint8_t uncut = 0;
        bool cluttered = false;
    };

    template <class Visit>
    static void for_each_cell(const PixelRect& cells, const Visit& visit) {
        for (int row = cells.y; row < cells.bottom(); ++row) {
            for (int column = cells.x; column < cells.right(); ++column) {
                visit(Cell{column, row});
            }
        }
    }

    Spot& at(Cell cell) { return spots_[(cell.row - surveyed_.y) * breadth + cell.column - surveyed_.x]; }

    /// Most solids do, and then block that cell and nothing else.
    bool fills_a_cell(const PlacedShape& solid) {
        const Point half_cell = Point::of(grid_.cell_size().to_vec2()) * 0.5;
        if (grid_.projection() != Projection::orthogonal || !solid.is_upright() || solid.radius != 0.0 ||
            half_.x > half_cell.x || half_.y > half_cell.y ||
            solid.bounds.high - solid.bounds.low != half_cell * 2.0) {
            return false;
        }
        const Cell cell = grid_.cell_at(solid.bounds.center().to_vec2());
        if (!surveyed_.overlaps({cell.column, cell.row, 1, 1}) ||
            Point::of(at(cell).center) != solid.bounds.center()) {
            return false;
        }
        at(cell).open = false;
        return true;
    }

    void take_in(const PlacedShape& solid, const Bounds& area) {
        const Bounds near = solid.bounds.grown(half_ + stride_);
        const Bounds shared{{std::max(near.low.x, area.low.x), std::max(near.low.y, area.low.y)},
                            {std::min(near.high.x, area.high.x), std::min(near.high.y, area.high.y)}};
        for_each_cell(owner_.cells_in(shared).intersection(surveyed_), [&](Cell cell) {
            at(cell).cluttered = at(cell).cluttered ||
                                 overlaps({Bounds::of(grid_.cell_bounds(cell)).grown(half_)}, solid, fit);
            if (overlaps(owner_.walker_at(at(cell).center), solid, fit)) {
                at(cell).open = false;
                cut_escapes(cell, solid);
            } else if (square::is_shared(cell, corner_)) {
                cut_links(cell, solid);
            }
        });
    }

    /// One that has no room where it starts gets away as a point.
    void cut_escapes(Cell cell, const PlacedShape& solid) {
        for (int direction = 0; direction < 8 && square::is_shared(cell, corner_); ++direction) {
            const Point step = Point::of(at(lattice_.neighbor(cell, direction)).center - at(cell).center);
            if (sweep(speck_at(at(cell).center), step, solid, fit)) {
                at(cell).uncut &= static_cast<std::uint8_t>(~(1U << direction));
            }
        }
    }

    void cut_links(Cell cell, const PlacedShape& solid) {
        const auto parts = [&](Cell one, Cell other) {
            // In one order, so that rounding cannot leave a link that goes only one way.
            const Vec2 from = at(std::min(one, other)).center;
            const Vec2 to = at(std::max(one, other)).center;
            return sweep(owner_.walker_at(from), Point::of(to - from), solid, fit) ||
                   overlaps(owner_.walker_at(from), solid, fit);
        };
        for (int direction = 0; direction < 8; ++direction) {
            const Cell next = lattice_.neighbor(cell, direction);
            const auto parts_flank = [&](int turn) {
                const Cell flank = lattice_.neighbor(cell, (direction + turn) % 8);
                return parts(cell, flank) || parts(flank, next);
            };
            if ((at(cell).uncut >> direction & 1) != 0 &&
                (parts(cell, next) || (!lattice_.is_side(direction) && (parts_flank(1) || parts_flank(7))))) {
                at(cell).uncut &= static_cast<std::uint8_t>(~(1U << direction));
            }
        }
    }

    Passability& owner_;
    const Lattice& lattice_;
    const Grid& grid_ = owner_.kind.grid;
    Cell corner_;
    PixelRect surveyed_{corner_.column - margin, corner_.row - margin, breadth, breadth};
    Point half_ = owner_.walker_at({}).bounds.high;
    /// The longest step along each axis.
    Point stride_;
    std::array<Spot, std::size_t{breadth} * breadth> spots_{};
};

PlacedShape Passability::walker_at(Vec2 point) const {
    return {speck_at(point).bounds.united(
        Bounds{Point::of(point), Point::of(point)}.grown(Point::of(kind.size / 2.0F)))};
}

bool Passability::is_on_map(Vec2 point) const {
    const Rect& bounds = world_.bounds;
    if (!bounds.empty() && !bounds.contains(point)) {
        return false;
    }
    Rect all_maps;
    for (const auto& [grid, cells, around] : *world_.map_areas) {
        if (around.contains(point)) {
            const Cell cell =
                grid.projection() == Projection::orthogonal ? Cell{cells.x, cells.y} : grid.cell_at(point);
            if (cells.overlaps({cell.column, cell.row, 1, 1})) {
                return true;
            }
        }
        all_maps = all_maps.united(around);
    }
    // A game that has widened the bounds has made the world larger than its maps.
    return all_maps.empty() || (!bounds.empty() && !all_maps.contains(point));
}

const std::vector<Obstacle>& Passability::solids_in(const Bounds& area) {
    solids_.clear();
    world_.collisions().gather_level(area, solids_);
    std::erase_if(solids_, [this](const Obstacle& one) {
        return one.kind != ColliderKind::platform || (kind.mask >> one.party.group & 1U) == 0;
    });
    return solids_;
}

bool Passability::has_room(const PlacedShape& shape) {
    return std::ranges::none_of(solids_in(shape.bounds),
                                [&](const Obstacle& solid) { return overlaps(shape, solid.shape, fit); });
}

bool Passability::can_sweep(const PlacedShape& shape, Point way) {
    const int count = 1 + static_cast<int>(way.extent() / 64.0);
    for (int index = 0; index < count; ++index) {
        const Bounds stretch =
            shape.bounds.moved(way * (static_cast<double>(index) / count)).swept(way * (1.0 / count));
        if (std::ranges::any_of(solids_in(stretch), [&](const Obstacle& solid) {
                return sweep(shape, way, solid.shape, fit).has_value();
            })) {
            return false;
        }
    }
    return true;
}

bool Passability::is_clear(Vec2 from, Vec2 to) {
    const Size cell = kind.grid.cell_size();
    const int samples = 1 + static_cast<int>(4.0F * from.distance_to(to)) / std::min(cell.width, cell.height);
    for (int sample = 1; sample < samples && !lattice.wraps(); ++sample) {
        if (!is_on_map(lerp(from, to, static_cast<float>(sample) / static_cast<float>(samples)))) {
            return false;
        }
    }
    return can_pass(walker_at(from), from, to);
}

bool Passability::can_roll(Vec2 from, Vec2 to) {
    // A little smaller, as a collider rests a little inside what it touches.
    const Bounds box = walker_at(from).bounds.grown({-0.005, -0.005});
    return can_pass({box, nullptr, std::min(box.high.x - box.low.x, box.high.y - box.low.y) / 2.0}, from, to);
}

bool Passability::can_pass(const PlacedShape& walker, Vec2 from, Vec2 to) {
    // A sweep does not see what it starts in, so one that has no room where it is gets away as a point.
    return can_sweep(walker, Point::of(to) - Point::of(from)) && (has_room(walker) || is_in_sight(from, to));
}

bool Passability::is_in_sight(Vec2 from, Vec2 to) {
    return can_sweep(speck_at(from), Point::of(to) - Point::of(from));
}

std::optional<Cell> Passability::cell_for(Vec2 point) {
    const Point place = Point::of(point);
    const Cell own = kind.grid.cell_at(point);
    if (is_open(lattice.stored(own)) && is_clear(point, kind.grid.cell_center(own))) {
        return own;
    }
    if (!has_room(speck_at(point)) || (!lattice.wraps() && !is_on_map(point))) {
        return std::nullopt;
    }
    const PixelRect cells =
        cells_in(Bounds{place, place}.grown(Point::of(kind.size / 2.0F + kind.grid.cell_size().to_vec2())));
    std::optional<Cell> nearest;
    float least = std::numeric_limits<float>::max();
    for (int index = 0; index < cells.width * cells.height; ++index) {
        const Cell cell{cells.x + index % cells.width, cells.y + index / cells.width};
        const Vec2 center = kind.grid.cell_center(cell);
        if (point.distance_to(center) < least && is_open(lattice.stored(cell)) && is_clear(point, center)) {
            least = point.distance_to(center);
            nearest = cell;
        }
    }
    return nearest;
}

PixelRect Passability::cells_in(const Bounds& area) const {
    const Projection projection = kind.grid.projection();
    const int margin = projection == Projection::staggered || projection == Projection::hexagonal ? 1 : 0;
    PixelRect cells;
    for (const Point corner : {area.low, {area.high.x, area.low.y}, {area.low.x, area.high.y}, area.high}) {
        const Cell cell = kind.grid.cell_at(corner.to_vec2());
        cells = cells.united({cell.column - margin, cell.row - margin, 1 + 2 * margin, 1 + 2 * margin});
    }
    return cells;
}

const Passability::Square& Passability::square_at(Cell cell) {
    const auto known = squares_.find(square::key_of(cell));
    return known != squares_.end()
               ? known->second
               : squares_.emplace(square::key_of(cell), Survey(*this, square::corner_of(cell)).result())
                     .first->second;
}

void Passability::note_change(const Bounds* area) {
    // Beyond this, it is quicker to start again than to look for what is there.
    constexpr double most_squares = 4096.0;
    const Point reach = Point::of(kind.size / 2.0F);
    const PixelRect near = area ? cells_in(area->grown(reach)) : PixelRect{};
    const PixelRect cells{near.x - 2, near.y - 2, near.width + 4, near.height + 4};
    if (area == nullptr || lattice.wraps() ||
        static_cast<double>(cells.width) * cells.height > most_squares * square::cells) {
        squares_.clear();
        forgotten_ = true;
        return;
    }
    const Cell first = square::corner_of({cells.x, cells.y});
    for (int row = first.row; row < cells.bottom(); row += square::side) {
        for (int column = first.column; column < cells.right(); column += square::side) {
            doubtful_.push_back({column, row});
        }
    }
}

bool Passability::catch_up() {
    // A game that roams an open world would fill the memory.
    constexpr std::size_t most_kept = 1 << 16;
    if (squares_.size() > most_kept) {
        note_change(nullptr);
    }
    bool changed = std::exchange(forgotten_, false);
    sort_compactly(doubtful_);
    doubtful_.erase(std::ranges::unique(doubtful_).begin(), doubtful_.end());
    for (const Cell corner : doubtful_) {
        if (const auto known = squares_.find(square::key_of(corner)); known != squares_.end()) {
            const Square fresh = Survey(*this, corner).result();
            changed = std::exchange(known->second, fresh) != fresh || changed;
        }
    }
    doubtful_.clear();
    return changed;
}

}  // namespace tethys::detail
