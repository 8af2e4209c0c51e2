#pragma once

#include <functional>
#include <optional>

#include <tethys/core/geometry.hpp>

namespace tethys {

struct PathOptions {
    /// What it costs to enter a cell: at least 1, or nothing if it is blocked. By default a cell is blocked
    /// if its centre is in something solid and fixed, or outside the scene's bounds.
    std::function<std::optional<float>(Cell)> cost{};
    /// Never across the corner of a blocked cell.
    bool diagonals = false;
    /// The search gives up after so many cells, which may be 16,777,216 at most.
    int max_cells = 1 << 20;
};

struct Reach {
    Cell cell{};
    /// Of the cheapest way there.
    float cost = 0.0F;
};

}  // namespace tethys
