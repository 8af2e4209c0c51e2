#include "navigation/uniform_search.hpp"

#include <bit>

namespace tethys::detail {

namespace {

auto links_in(Passability& ground) {
    return [&ground](Cell corner) -> const SquareLinks& { return ground.square_at(corner).links; };
}

}  // namespace

inline std::uint32_t UniformSearch::estimate(const Lattice& lattice, Cell cell) const {
    const auto [sides, diagonals] =
        goal_ ? lattice.steps_between(cell, *goal_, diagonals_) : Lattice::Steps{};
    return sides * Lattice::side_length + diagonals * Lattice::diagonal_length;
}

[[gnu::always_inline]] inline void UniformSearch::push(std::uint32_t node, std::uint32_t total) {
    if (free_entry_ == none) {
        free_entry_ = static_cast<std::uint32_t>(entries_.size());
        entries_.push_back({0, none});
    }
    const std::uint32_t entry = std::exchange(free_entry_, entries_[free_entry_].below);
    entries_[entry] = {node, std::exchange(tops_[total % ring], entry)};
    ++open_count_;
}

inline std::uint32_t UniformSearch::pop() {
    while (tops_[lowest_ % ring] == none) {
        ++lowest_;
    }
    const std::uint32_t entry = tops_[lowest_ % ring];
    tops_[lowest_ % ring] = std::exchange(entries_[entry].below, free_entry_);
    free_entry_ = entry;
    --open_count_;
    return entries_[entry].node;
}

void UniformSearch::start(Passability& ground, Cell from, std::optional<Cell> goal, bool diagonals) {
    nodes_.clear();
    entries_.clear();
    tops_.fill(none);
    goal_ = goal;
    diagonals_ = diagonals;
    found_ = false;
    free_entry_ = none;
    open_count_ = 0;
    lowest_ = estimate(ground.lattice, from);
    const std::uint32_t first = nodes_.number_of(from, links_in(ground));
    nodes_[first].spent = 0;
    push(first, lowest_);
}

[[gnu::always_inline]] inline void UniformSearch::expand(Passability& ground, std::uint32_t number,
                                                         Cell cell) {
    const Lattice& lattice = ground.lattice;
    const Node from = nodes_[number];
    const unsigned links = from.links & lattice.moves(diagonals_);
    // Of equal totals the last is taken first, so diagonals come last: they leave less to go.
    for (const bool diagonal : {false, true}) {
        const std::uint32_t spent = from.spent + (diagonal ? Lattice::diagonal_length : Lattice::side_length);
        for (unsigned left = links & (diagonal ? ~unsigned{lattice.sides()} : lattice.sides()); left != 0;) {
            const int direction = 31 - std::countl_zero(left);
            left ^= 1U << direction;
            const Cell next = lattice.stored(lattice.neighbor(cell, direction));
            // NOLINTNEXTLINE(readability-suspicious-call-argument): `cell` is the one that is near
            const std::uint32_t reached = nodes_.number_of(next, cell, number, links_in(ground));
            if (Node& node = nodes_[reached]; spent < node.spent) {
                node.spent = spent;
                node.arrival = static_cast<std::uint8_t>(direction);
                push(reached, spent + estimate(lattice, next));
            }
        }
    }
}

int UniformSearch::advance(Passability& ground, int count) {
    int closed = 0;
    while (closed < count && open_count_ > 0 && !found_) {
        const std::uint32_t number = pop();
        if (std::exchange(nodes_[number].closed, true)) {
            continue;
        }
        ++closed;
        const Cell cell = nodes_.cell_of(number);
        found_ = cell == goal_;
        expand(ground, number, cell);
    }
    return closed;
}

}  // namespace tethys::detail
