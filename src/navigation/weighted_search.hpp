#pragma once

#include <functional>
#include <limits>
#include <tuple>

#include <tethys/navigation/path_options.hpp>

#include "navigation/cell_table.hpp"
#include "navigation/lattice.hpp"

namespace tethys::detail {

/// A* over cells that each have a cost of their own; or with no goal, Dijkstra's search. It is a plain value,
/// and can be taken up again at any time.
class WeightedSearch {
public:
    /// Either may be empty: then each cell costs 1, or has all its links.
    struct Terrain {
        std::function<std::optional<float>(Cell)> cost;
        std::function<const SquareLinks&(Cell)> links;
    };

    struct Node {
        double spent = std::numeric_limits<double>::max();
        /// Of entering it. Zero until it has been asked for, and negative if it is blocked.
        float cost = 0.0F;
        std::uint8_t links = 0;
        /// The direction of the step that led here.
        std::uint8_t arrival = 0;
        bool closed = false;
    };

    /// Both are stored cells.
    void start(const Lattice& lattice, const Terrain& terrain, Cell from, std::optional<Cell> goal,
               bool diagonals);

    /// Closes the next cell, and gives it with what it costs to get there. Nothing if there is none left.
    std::optional<std::pair<Cell, double>> close_next(const Terrain& terrain);

    /// Asks for its cost, once.
    bool can_enter(Cell cell, const Terrain& terrain) { return nodes_[number_of(cell, terrain)].cost > 0.0F; }

    const CellTable<Node>& nodes() const { return nodes_; }

private:
    /// No two are equal, so every library's heap gives the same order. Of equal totals, the nearer goes
    /// first.
    struct Candidate {
        double total;
        double left;
        std::uint64_t serial;
        std::uint32_t node;

        bool operator<(const Candidate& other) const {
            return std::tuple(total, left, serial) > std::tuple(other.total, other.left, other.serial);
        }
    };

    std::uint32_t number_of(Cell cell, const Terrain& terrain);
    void reach(std::uint32_t number, int direction, double spent);
    void expand(std::uint32_t number, const Terrain& terrain);

    Lattice lattice_;
    CellTable<Node> nodes_;
    std::optional<Cell> goal_;
    bool diagonals_ = false;
    std::vector<Candidate> open_;
    std::uint64_t pushes_ = 0;
    /// It is closed, and its neighbours are not asked for until the search goes on.
    std::optional<std::uint32_t> unexpanded_;
};

}  // namespace tethys::detail
