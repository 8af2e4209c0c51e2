#include <numbers>
#include <queue>
#include <unordered_map>

#include "core/checks.hpp"
#include "scene/collisions/collisions.hpp"
#include "scene/wrapping.hpp"

namespace tethys {
namespace {

using namespace detail;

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
    PathSearch(const Layer& layer, Cell goal, const PathOptions& options)
        : grid_(layer.grid()),
          wrapping_(layer.wrapping()),
          goal_(wrapped(goal, wrapping_)),
          options_(options) {}

    std::vector<Cell> from(Cell start) {
        if (!node_at(goal_).entry_cost && wrapped(start, wrapping_) != goal_) {
            return {};
        }
        reach(start, nullptr, 0.0);
        while (!open_.empty() && std::ssize(nodes_) <= options_.most_cells) {
            Node& node = *open_.top().node;
            open_.pop();
            if (wrapped(node.cell, wrapping_) == goal_) {
                return path_to(node);
            }
            if (!std::exchange(node.closed, true)) {
                expand(node);
            }
        }
        return {};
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
        const Cell stored = wrapped(cell, wrapping_);
        double least = std::numeric_limits<double>::max();
        for (int row = -wrapping_.rows; row <= wrapping_.rows; row += std::max(wrapping_.rows, 1)) {
            for (int column = -wrapping_.columns; column <= wrapping_.columns;
                 column += std::max(wrapping_.columns, 1)) {
                least = std::min(least, metric_.between(stored, {goal_.column + column, goal_.row + row}));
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
    Cell goal_;
    const PathOptions& options_;
    GridMetric metric_{grid_, options_.diagonals};
    /// Only ever looked up.
    std::unordered_map<std::uint64_t, Node> nodes_;
    std::priority_queue<Candidate> open_;
    std::uint64_t pushes_ = 0;
};

}  // namespace

std::vector<Cell> Layer::find_path(Cell from, Cell to, const PathOptions& options) const {
    for (const int place : {from.column, from.row, to.column, to.row}) {
        require_in_range(place, -Grid::max_cell, Grid::max_cell, "a cell's column and row");
    }
    if (options.cost) {
        return PathSearch(*this, to, options).from(from);
    }
    const LayerData& layer = layer_data(handle_);
    const Rect bounds = handle_.scene->bounds;
    CollisionWorld& world = handle_.scene->collisions().world();
    const CollisionWorld::Filter is_fixed = [](const Obstacle& other) {
        return other.kind == ColliderKind::platform && other.shape.convex;
    };
    const auto cost = [&](Cell cell) {
        const Vec2 center = layer.grid.cell_center(cell) + layer.origin;
        // A little more than a point, which could lie on the seam of two pieces.
        const Bounds spot = Bounds{Point::of(center), Point::of(center)}.grown({0.01, 0.01});
        return (bounds.empty() || bounds.contains(center)) && world.overlapping(spot, is_fixed).empty()
                   ? std::optional(1.0F)
                   : std::nullopt;
    };
    const PathOptions by_tiles{cost, options.diagonals, options.most_cells};
    return PathSearch(*this, to, by_tiles).from(from);
}

}  // namespace tethys
