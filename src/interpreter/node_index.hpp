#pragma once

#include <span>

#include "interpreter/insides.hpp"

namespace tethys::interpreter {

/// Knows the order of the keys in the hash part of one table.
///
/// It holds the numbers of nodes and no keys, so it keeps nothing from the collector. It is told when a node
/// gets a key, and finds out for itself when one has lost its value.
class NodeIndex {
public:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    void note_new_key(Table& table, std::uint32_t node);
    /// After the table has been rebuilt.
    void forget();
    void release(lua_State* lua);

    /// Whether `sorted` has nothing to do.
    bool is_current() const { return current_; }

    /// All occupied nodes, and maybe some that no longer are. It sorts only keys that are new since the last
    /// call, and the result stays as it is until the table gains another.
    std::span<const std::uint32_t> sorted(lua_State* lua, Table& table) {
        if (!current_) {
            merge_new_keys(lua, table);
        }
        return {sorted_.begin(), sorted_.size()};
    }

    /// The node with the first key, or `none`. It never sorts, so a queue may ask after each change.
    std::uint32_t first(lua_State* lua, const Table& table);

private:
    static constexpr std::uint32_t unknown = none - 1;
    static constexpr std::uint32_t nodes_in_leaf = 4;

    void merge_new_keys(lua_State* lua, Table& table);
    std::uint32_t winner(lua_State* lua, const Table& table, std::size_t match);

    Buffer<std::uint32_t> sorted_;
    /// A tournament. Each entry has the first node of the entries at twice its index and one more, or in the
    /// second half, of a few nodes. It holds for as long as that node is occupied.
    Buffer<std::uint32_t> winners_;
    /// So many at the start of `sorted_` are known to be empty.
    std::uint32_t emptied_ = 0;
    bool current_ = false;
};

}  // namespace tethys::interpreter
