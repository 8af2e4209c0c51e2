#include "navigation/weighted_search.hpp"

#include <algorithm>
#include <numbers>

#include "core/checks.hpp"

namespace tethys::detail {

void WeightedSearch::start(const Lattice& lattice, const Terrain& terrain, Cell from,
                           std::optional<Cell> goal, bool diagonals) {
    *this = {};
    lattice_ = lattice;
    goal_ = goal;
    diagonals_ = diagonals;
    reach(number_of(from, terrain), 0, 0.0);
}

std::uint32_t WeightedSearch::number_of(Cell cell, const Terrain& terrain) {
    static constexpr SquareLinks all_links = [] {
        SquareLinks links{};
        links.fill(0xFF);
        return links;
    }();
    const std::uint32_t number = nodes_.number_of(cell, [&](Cell corner) -> const SquareLinks& {
        return terrain.links ? terrain.links(corner) : all_links;
    });
    if (nodes_[number].cost == 0.0F) {
        std::optional<float> cost;
        if (std::max(std::abs(cell.column), std::abs(cell.row)) <= Grid::max_cell) {
            cost = terrain.cost ? terrain.cost(cell) : 1.0F;
        }
        nodes_[number].cost = cost ? require_in_range(*cost, 1.0F, 1e9F, "the cost of a cell") : -1.0F;
    }
    return number;
}

void WeightedSearch::reach(std::uint32_t number, int direction, double spent) {
    Node& node = nodes_[number];
    if (spent >= node.spent || node.closed) {
        return;
    }
    node.spent = spent;
    node.arrival = static_cast<std::uint8_t>(direction);
    const auto [sides, diagonals] =
        goal_ ? lattice_.steps_between(nodes_.cell_of(number), *goal_, diagonals_) : Lattice::Steps{};
    const double left = sides + std::numbers::sqrt2 * diagonals;
    // Rounded, so that totals which differ only by the order of their sums are equal.
    open_.push_back({std::round((spent + left) * 1e6), left, ++pushes_, number});
    std::ranges::push_heap(open_, std::less());
}

void WeightedSearch::expand(std::uint32_t number, const Terrain& terrain) {
    const Cell cell = nodes_.cell_of(number);
    const auto neighbor = [&](int direction) {
        return lattice_.stored(lattice_.neighbor(cell, direction % 8));
    };
    const unsigned links = nodes_[number].links & lattice_.moves(diagonals_);
    for (int direction = 0; direction < 8; ++direction) {
        if ((links >> direction & 1U) == 0) {
            continue;
        }
        const bool side = lattice_.is_side(direction);
        const std::uint32_t next = number_of(neighbor(direction), terrain);
        const auto cost = static_cast<double>(nodes_[next].cost);
        if (cost > 0.0 && (side || (can_enter(neighbor(direction + 1), terrain) &&
                                    can_enter(neighbor(direction + 7), terrain)))) {
            reach(next, direction, nodes_[number].spent + cost * (side ? 1.0 : std::numbers::sqrt2));
        }
    }
}

std::optional<std::pair<Cell, double>> WeightedSearch::close_next(const Terrain& terrain) {
    if (const std::optional<std::uint32_t> last = std::exchange(unexpanded_, {})) {
        expand(*last, terrain);
    }
    while (!open_.empty()) {
        std::ranges::pop_heap(open_, std::less());
        const std::uint32_t number = open_.back().node;
        open_.pop_back();
        if (!std::exchange(nodes_[number].closed, true)) {
            unexpanded_ = number;
            return std::pair(nodes_.cell_of(number), nodes_[number].spent);
        }
    }
    return std::nullopt;
}

}  // namespace tethys::detail
