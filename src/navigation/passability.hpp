#pragma once

#include <bitset>

#include "navigation/cell_table.hpp"
#include "navigation/lattice.hpp"
#include "physics/body.hpp"
#include "world/world.hpp"

namespace tethys::detail {

/// Where one kind of walker can stand and go, among a world's solid tiles and obstacles. It is all derived.
class Passability {
public:
    struct Kind {
        /// The walker's centre stands on the centres of its cells, which are in the world.
        Grid grid;
        Wrapping wrapping;
        Vec2 size;
        std::uint32_t mask = ~0U;

        bool operator==(const Kind&) const = default;
    };

    struct Square {
        /// Links lead only to open cells, and between those they go both ways.
        SquareLinks links{};
        std::bitset<square::cells> open;
        /// Something lies in the cell without filling it, so its centre does not speak for all of it.
        std::bitset<square::cells> cluttered;

        bool operator==(const Square&) const = default;
    };

    Passability(World& world, const Kind& its_kind)
        : kind(its_kind), lattice(kind.grid, kind.wrapping), world_(world) {}

    const Kind kind;
    const Lattice lattice;

    /// These take stored cells. The square lasts until the next `catch_up`.
    const Square& square_at(Cell cell);
    bool is_open(Cell cell) { return square_at(cell).open[square::index_of(cell)]; }
    std::uint8_t links_of(Cell cell) { return square_at(cell).links[square::index_of(cell)]; }

    /// Whether its centre can go straight from one point of the world to another.
    bool is_clear(Vec2 from, Vec2 to);
    /// The same for a walker with round corners, which one that slides along walls is as good as.
    bool can_roll(Vec2 from, Vec2 to);
    /// The same for a point, whatever the walker's size.
    bool is_in_sight(Vec2 from, Vec2 to);
    /// The nearest open cell that can be reached straight from a point, which need not have room itself.
    std::optional<Cell> cell_for(Vec2 point);

    /// With no area, anything may have changed.
    void note_change(const Bounds* area);
    bool is_in_doubt() const { return forgotten_ || !doubtful_.empty(); }
    /// True if any link is now another.
    bool catch_up();

private:
    class Survey;

    PlacedShape walker_at(Vec2 point) const;
    bool is_on_map(Vec2 point) const;
    /// It lasts until the next call.
    const std::vector<Obstacle>& solids_in(const Bounds& area);
    bool has_room(const PlacedShape& shape);
    bool can_sweep(const PlacedShape& shape, Point way);
    bool can_pass(const PlacedShape& walker, Vec2 from, Vec2 to);
    /// Those whose centres may lie in `area`.
    PixelRect cells_in(const Bounds& area) const;

    World& world_;
    /// Only ever looked up.
    std::unordered_map<std::uint64_t, Square> squares_;
    /// The corners of squares that may be out of date.
    std::vector<Cell> doubtful_;
    bool forgotten_ = false;
    std::vector<Obstacle> solids_;
};

}  // namespace tethys::detail
