#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include <tethys/core/geometry.hpp>

namespace tethys::detail {

/// Navigation works on squares of 16 by 16 cells, each made when it is first needed. So its cost follows the
/// cells that are looked at, on a map of any size.
namespace square {

inline constexpr int side = 16;
inline constexpr int cells = side * side;

inline Cell corner_of(Cell cell) { return {cell.column & -side, cell.row & -side}; }
inline int index_of(Cell cell) { return (cell.row & (side - 1)) * side + (cell.column & (side - 1)); }
inline Cell cell_at(Cell corner, int index) {
    return {corner.column + index % side, corner.row + index / side};
}

inline bool is_shared(Cell one, Cell other) {
    return (((one.column ^ other.column) | (one.row ^ other.row)) & -side) == 0;
}

/// That of the square which holds the cell.
inline std::uint64_t key_of(Cell cell) {
    return static_cast<std::uint64_t>(std::int64_t{cell.row >> 4} * 16'777'259 + (cell.column >> 4));
}

}  // namespace square

/// The directions in which each cell of a square can be left.
using SquareLinks = std::array<std::uint8_t, square::cells>;

/// A node for each cell that a search has come near, found by a number. It is a plain value.
template <class Node>
class CellTable {
public:
    void clear() {
        nodes_.clear();
        corners_.clear();
        firsts_.clear();
    }

    Node& operator[](std::uint32_t number) { return nodes_[number]; }
    const Node& operator[](std::uint32_t number) const { return nodes_[number]; }
    Cell cell_of(std::uint32_t number) const {
        return square::cell_at(corners_[number / square::cells], static_cast<int>(number % square::cells));
    }

    /// Null if its square has not been made.
    const Node* find(Cell cell) const {
        const auto first = firsts_.find(square::key_of(cell));
        return first == firsts_.end() ? nullptr : &nodes_[first->second + square::index_of(cell)];
    }

    /// A new square's nodes get the links that `links_of` gives for its corner. That may move all nodes.
    template <class Links>
    std::uint32_t number_of(Cell cell, const Links& links_of) {
        auto first = firsts_.find(square::key_of(cell));
        if (first == firsts_.end()) {
            const SquareLinks& links = links_of(square::corner_of(cell));
            first = firsts_.emplace(square::key_of(cell), static_cast<std::uint32_t>(nodes_.size())).first;
            corners_.push_back(square::corner_of(cell));
            nodes_.resize(nodes_.size() + square::cells);
            for (std::uint32_t number = first->second; const std::uint8_t own : links) {
                nodes_[number++].links = own;
            }
        }
        return first->second + square::index_of(cell);
    }

    /// The same for a cell that is likely to share its square with `near`, whose number is known.
    template <class Links>
    std::uint32_t number_of(Cell cell, Cell near, std::uint32_t number, const Links& links_of) {
        return square::is_shared(cell, near) ? number / square::cells * square::cells + square::index_of(cell)
                                             : number_of(cell, links_of);
    }

private:
    std::vector<Node> nodes_;
    std::vector<Cell> corners_;
    /// The number of each square's first node. It is only ever looked up.
    std::unordered_map<std::uint64_t, std::uint32_t> firsts_;
};

}  // namespace tethys::detail
