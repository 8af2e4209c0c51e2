#pragma once

#include "navigation/passability.hpp"

namespace tethys::detail {

/// A* over cells that all cost the same; or with no goal, Dijkstra's search. It is a plain value, and can be
/// taken up again at any time.
///
/// Lengths are whole numbers, and no step adds more than 198 to an estimate. So the open cells lie in a ring
/// of stacks, one for each estimate, and no heap is needed.
class UniformSearch {
public:
    struct Node {
        std::uint32_t spent = ~0U;
        std::uint8_t links = 0;
        /// The direction of the step that led here.
        std::uint8_t arrival = 0;
        bool closed = false;
    };

    /// Both are stored cells.
    void start(Passability& ground, Cell from, std::optional<Cell> goal, bool diagonals);

    /// Closes up to `count` cells, and none after the goal. It gives how many it has.
    int advance(Passability& ground, int count);
    bool found() const { return found_; }
    bool exhausted() const { return open_count_ == 0; }

    const CellTable<Node>& nodes() const { return nodes_; }

private:
    static constexpr std::uint32_t ring = 256;
    static constexpr std::uint32_t none = ~0U;

    struct Entry {
        std::uint32_t node;
        std::uint32_t below;
    };

    std::uint32_t estimate(const Lattice& lattice, Cell cell) const;
    void push(std::uint32_t node, std::uint32_t total);
    std::uint32_t pop();
    void expand(Passability& ground, std::uint32_t number, Cell cell);

    CellTable<Node> nodes_;
    std::optional<Cell> goal_;
    bool diagonals_ = false;
    bool found_ = false;
    std::array<std::uint32_t, ring> tops_{};
    std::vector<Entry> entries_;
    std::uint32_t free_entry_ = none;
    std::uint32_t open_count_ = 0;
    /// No open cell has a lower total.
    std::uint32_t lowest_ = 0;
};

}  // namespace tethys::detail
