#include "interpreter/node_index.hpp"

#include <algorithm>
#include <vector>

#include "interpreter/key_order.hpp"

namespace tethys::interpreter {

void NodeIndex::note_new_key(Table& table, std::uint32_t node) {
    table.node[node].u.listed = 0;
    current_ = false;
    if (winners_.size() > 0) {
        for (std::size_t match = winners_.size() / 2 + node / nodes_in_leaf;
             match > 0 && winners_[match] != unknown; match /= 2) {
            winners_[match] = unknown;
        }
    }
}

void NodeIndex::forget() {
    sorted_.resize(0);
    winners_.resize(0);
    current_ = false;
}

void NodeIndex::release(lua_State* lua) {
    sorted_.release(lua);
    winners_.release(lua);
}

void NodeIndex::merge_new_keys(lua_State* lua, Table& table) {
    const std::uint32_t count = node_count_of(table);
    sorted_.reserve(lua, count);
    std::uint32_t* const start = sorted_.begin();
    std::uint32_t* kept = std::remove_if(start, sorted_.end(), [&](std::uint32_t node) {
        return !is_occupied(table.node[node]) || table.node[node].u.listed == 0;
    });
    // In case memory runs out below.
    sorted_.resize(0);

    std::uint32_t* end = kept;
    for (std::uint32_t node = 0; node < count; ++node) {
        // With nothing kept, the nodes may be new, and Lua leaves their marks unset.
        if (is_occupied(table.node[node]) && (kept == start || table.node[node].u.listed == 0)) {
            table.node[node].u.listed = 1;
            *end++ = node;
        }
    }
    sort_nodes(lua, table, {kept, end});
    const auto total = static_cast<std::size_t>(end - start);

    const auto before = [&](std::uint32_t first, std::uint32_t second) {
        return comes_before(lua, key_of(table.node[first]), key_of(table.node[second]));
    };
    for (std::vector added(kept, kept == start ? kept : end); !added.empty(); added.pop_back()) {
        std::uint32_t* const place = std::upper_bound(start, kept, added.back(), before);
        end = std::move_backward(place, kept, end);
        kept = place;
        *--end = added.back();
    }
    sorted_.resize(total);
    emptied_ = 0;
    current_ = true;
}

std::uint32_t NodeIndex::first(lua_State* lua, const Table& table) {
    if (current_) {
        while (emptied_ < sorted_.size() && !is_occupied(table.node[sorted_[emptied_]])) {
            ++emptied_;
        }
        return emptied_ < sorted_.size() ? sorted_[emptied_] : none;
    }
    if (winners_.size() == 0) {
        const std::size_t entries = std::size_t{2} * std::max(node_count_of(table) / nodes_in_leaf, 1U);
        winners_.reserve(lua, entries);
        winners_.resize(entries);
        std::ranges::fill(winners_, unknown);
    }
    return winner(lua, table, 1);
}

std::uint32_t NodeIndex::winner(lua_State* lua, const Table& table, std::size_t match) {
    std::uint32_t best = winners_[match];
    if (best == none || (best != unknown && is_occupied(table.node[best]))) {
        return best;
    }
    best = none;
    const auto enter = [&](std::uint32_t node) {
        if (node != none && is_occupied(table.node[node]) &&
            (best == none || comes_before(lua, key_of(table.node[node]), key_of(table.node[best])))) {
            best = node;
        }
    };
    if (const std::size_t leaves = winners_.size() / 2; match < leaves) {
        enter(winner(lua, table, 2 * match));
        enter(winner(lua, table, 2 * match + 1));
    } else {
        const auto start = static_cast<std::uint32_t>(match - leaves) * nodes_in_leaf;
        for (std::uint32_t node = start; node < std::min(start + nodes_in_leaf, node_count_of(table));
             ++node) {
            enter(node);
        }
    }
    return winners_[match] = best;
}

}  // namespace tethys::interpreter
