#include "navigation/paths.hpp"

#include <numbers>
#include <queue>
#include <unordered_map>

#include "core/checks.hpp"
#include "world/collisions/collisions.hpp"
#include "world/wrapping.hpp"

namespace tethys::detail {
namespace {

/// The fewest steps between cells on an open grid, counted along the ways to two of a cell's neighbours.
class GridMetric {
public:
    GridMetric(const Grid& grid, bool diagonals) : grid_(grid), diagonals_(diagonals) {
        const Few<Cell> around = grid.neighbors({});
        hexagonal_ = around.size() == 6;
        first_ = Point::of(grid.cell_center(around[0]) - grid.cell_center({}));
        second_ = Point::of(grid.cell_center(around[1]) - grid.cell_center({}));
    }

    double between(Cell from, Cell to) const {
        const Point way = Point::of(grid_.cell_center(to)) - Point::of(grid_.cell_center(from));
        const double a = std::round(way.cross(second_) / first_.cross(second_));
        const double b = std::round(first_.cross(way) / first_.cross(second_));
        if (hexagonal_) {
            return (std::abs(a) + std::abs(b) + std::abs(a + b)) / 2.0;
        }
        return std::abs(a) + std::abs(b) -
               (diagonals_ ? (2.0 - std::numbers::sqrt2) * std::min(std::abs(a), std::abs(b)) : 0.0);
    }

private:
    const Grid& grid_;
    bool diagonals_;
    bool hexagonal_ = false;
    Point first_;
    Point second_;
};

class PathSearch {
public:
    PathSearch(const LayerOptions& layer, const PathOptions& options)
        : grid_(layer.grid), wrapping_(layer.wrapping), options_(options) {
        require_in_range(options.max_cells, 0, 1 << 24, "a search's max_cells");
    }

    double distance(Cell start, Cell goal) {
        goal_ = wrapped(goal, wrapping_);
        return estimate(start);
    }

    std::vector<Reach> around(Cell start, double budget) {
        std::vector<Reach> found;
        search(start, [&](const Node& node) {
            // Sums of costs are not exact.
            const bool affordable = node.spent <= budget + 1e-4;
            if (affordable) {
                found.push_back({node.cell, static_cast<float>(node.spent)});
            }
            return affordable;
        });
        return found;
    }

    std::vector<Cell> between(Cell start, Cell goal) {
        goal_ = wrapped(goal, wrapping_);
        if (!node_at(goal).entry_cost && wrapped(start, wrapping_) != goal_) {
            return {};
        }
        std::vector<Cell> path;
        search(start, [&](const Node& node) {
            if (wrapped(node.cell, wrapping_) == goal_) {
                path = path_to(node);
            }
            return path.empty();
        });
        return path;
    }

private:
    struct Node {
        std::optional<float> entry_cost;
        /// As it was reached, so on a layer that wraps perhaps beyond the edge.
        Cell cell{};
        const Node* from = nullptr;
        double spent = std::numeric_limits<double>::max();
        bool closed = false;
    };

    struct Candidate {
        /// No two are equal, so every library's heap gives the same order. Of equal totals, the nearer goes
        /// first.
        std::tuple<double, double, std::uint64_t> rank;
        Node* node;

        bool operator<(const Candidate& other) const { return rank > other.rank; }
    };

    /// Visits each cell as its cheapest way is known, for as long as `go_on` gives true.
    template <class Visit>
    void search(Cell start, const Visit& go_on) {
        reach(start, nullptr, 0.0);
        while (!open_.empty() && std::ssize(nodes_) <= options_.max_cells) {
            Node& node = *open_.top().node;
            open_.pop();
            if (std::exchange(node.closed, true)) {
                continue;
            }
            if (!go_on(node)) {
                return;
            }
            expand(node);
        }
    }

    Node& node_at(Cell cell) {
        const Cell stored = wrapped(cell, wrapping_);
        const auto [place, added] =
            nodes_.try_emplace(std::uint64_t{static_cast<std::uint32_t>(stored.row)} << 32U |
                               static_cast<std::uint32_t>(stored.column));
        std::optional<float>& cost = place->second.entry_cost;
        if (added && std::max(std::abs(stored.column), std::abs(stored.row)) <= Grid::max_cell) {
            cost = options_.cost(stored);
            require_in_range(cost.value_or(1.0F), 1.0F, 1e9F, "the cost of a cell");
        }
        return place->second;
    }

    double estimate(Cell cell) const {
        if (!goal_) {
            return 0.0;
        }
        const Cell stored = wrapped(cell, wrapping_);
        double least = std::numeric_limits<double>::max();
        for (int row = -wrapping_.rows; row <= wrapping_.rows; row += std::max(wrapping_.rows, 1)) {
            for (int column = -wrapping_.columns; column <= wrapping_.columns;
                 column += std::max(wrapping_.columns, 1)) {
                least = std::min(least, metric_.between(stored, {goal_->column + column, goal_->row + row}));
            }
        }
        return least;
    }

    void reach(Cell cell, const Node* from, double spent) {
        if (Node& node = node_at(cell); spent < node.spent && !node.closed) {
            node = {node.entry_cost, cell, from, spent};
            const double left = estimate(cell);
            // Rounded, so that totals which differ only by the order of their sums are equal.
            open_.push({{std::round((spent + left) * 1e6), left, ++pushes_}, &node});
        }
    }

    void expand(const Node& node) {
        const Few<Cell> sides = grid_.neighbors(node.cell);
        const Few<Cell> ring = grid_.neighbors(node.cell, options_.diagonals);
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const bool diagonal = std::ranges::count(sides, ring[index]) == 0;
            const auto is_open = [&](std::size_t turn) {
                return node_at(ring[(index + turn) % ring.size()]).entry_cost.has_value();
            };
            if (const std::optional<float> cost = node_at(ring[index]).entry_cost;
                cost && (!diagonal || (is_open(1) && is_open(ring.size() - 1)))) {
                reach(ring[index], &node,
                      node.spent + static_cast<double>(*cost) * (diagonal ? std::numbers::sqrt2 : 1.0));
            }
        }
    }

    static std::vector<Cell> path_to(const Node& end) {
        std::vector<Cell> path;
        for (const Node* node = &end; node != nullptr; node = node->from) {
            path.push_back(node->cell);
        }
        std::ranges::reverse(path);
        return path;
    }

    Grid grid_;
    Wrapping wrapping_;
    std::optional<Cell> goal_;
    const PathOptions& options_;
    GridMetric metric_{grid_, options_.diagonals};
    /// Only ever looked up.
    std::unordered_map<std::uint64_t, Node> nodes_;
    std::priority_queue<Candidate> open_;
    std::uint64_t pushes_ = 0;
};

void require_on_grid(std::initializer_list<Cell> cells) {
    for (const Cell cell : cells) {
        require_in_range(cell.column, -Grid::max_cell, Grid::max_cell, "a cell's column");
        require_in_range(cell.row, -Grid::max_cell, Grid::max_cell, "a cell's row");
    }
}

}  // namespace

std::vector<Cell> find_path(const LayerOptions& layer, Cell from, Cell to, const PathOptions& options) {
    require_on_grid({from, to});
    return PathSearch(layer, options).between(from, to);
}

std::vector<Reach> find_reachable(const LayerOptions& layer, Cell from, float budget,
                                  const PathOptions& options) {
    require_on_grid({from});
    require_in_range(budget, 0.0F, 1e9F, "a search's budget");
    return PathSearch(layer, options).around(from, static_cast<double>(budget));
}

int distance_between(const LayerOptions& layer, Cell from, Cell to) {
    require_on_grid({from, to});
    return static_cast<int>(PathSearch(layer, {}).distance(from, to));
}

PathOptions with_a_cost(PathOptions options, const LayerOptions& layer, World& world) {
    if (options.cost) {
        return options;
    }
    const CollisionWorld::Filter is_fixed = [](const Obstacle& other) {
        return other.kind == ColliderKind::platform && other.shape.convex;
    };
    options.cost = [&layer, &solids = world.collisions().world(), bounds = world.bounds,
                    is_fixed](Cell cell) {
        const Vec2 center = layer.grid.cell_center(cell) + layer.origin;
        // A little more than a point, which could lie on the seam of two pieces.
        const Bounds spot = Bounds{Point::of(center), Point::of(center)}.grown({0.01, 0.01});
        return (bounds.empty() || bounds.contains(center)) && solids.overlapping(spot, is_fixed).empty()
                   ? std::optional(1.0F)
                   : std::nullopt;
    };
    return options;
}

}  // namespace tethys::detail
