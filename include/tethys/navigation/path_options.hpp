#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <tethys/core/geometry.hpp>

namespace tethys {

/// Who is to go somewhere. What stops it are solid tiles and obstacles, the scene's bounds and the map's
/// edge.
struct Walker {
    /// Of the upright box that must fit, in pixels, and 16 cells at most. Zero for a point.
    Vec2 size{};
    /// The groups that are in its way. Empty means all.
    std::vector<std::string> hits{};
};

struct PathOptions {
    /// What it costs to enter a cell: at least 1, or nothing if it is blocked. With this and no `walker`,
    /// nothing else blocks.
    std::function<std::optional<float>(Cell)> cost{};
    /// Never across the corner of a blocked cell.
    bool diagonals = false;
    /// The search gives up after so many cells, which may be 16,777,216 at most.
    int max_cells = 1 << 22;
    /// By default a point.
    std::optional<Walker> walker{};
};

struct Reach {
    Cell cell{};
    /// Of the cheapest way there.
    float cost = 0.0F;
};

/// How a search that was spread over steps has ended.
struct PathResult {
    /// With both ends. Empty if there is no way, or if the search gave up.
    std::vector<Cell> cells{};
    /// It reached `max_cells`, so there may be a way all the same.
    bool gave_up = false;
};

}  // namespace tethys
