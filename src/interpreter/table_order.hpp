#pragma once

#include <optional>

#include "interpreter/additions.hpp"
#include "interpreter/node_index.hpp"

/// What a table keeps once it has been walked.
///
/// Its array part is in order as it is, and all the keys of its hash part come after that. So a position
/// counts through the array part, and goes on through `nodes.sorted`. It holds until the table gains a key.
struct tethys_Order {  // NOLINT(readability-identifier-naming): the name in Lua's patch
    tethys::interpreter::NodeIndex nodes;
    tethys::interpreter::Additions additions;
    /// So many items at the start of the array part are known to be empty.
    std::uint32_t emptied = 0;

    /// For a walk that calls `next` by itself: the position after the last key, that key's fingerprint, and
    /// when the walk began.
    std::uint32_t cursor = 0;
    std::uint64_t last_given = 0;
    std::optional<std::uint64_t> walk_began;
    /// Whether that walk has a list of keys in the registry.
    bool walk_is_listed = false;

    /// The last loop stopped at its first key, so the next may not need the rest sorted either.
    bool only_glanced_at = false;
};

namespace tethys::interpreter {

using TableOrder = tethys_Order;

/// Makes it the first time.
TableOrder& order_of(lua_State* lua, Table& table);

/// Puts the first key and its value into two slots of the stack, or gives false at the end.
bool take_first(lua_State* lua, Table& table, StkId entry);

/// Where the keys that come after `key` begin. It need not be in the table.
std::size_t position_after(lua_State* lua, Table& table, const TValue& key);

/// Puts a new table into `slot` of the stack, whose array part has the keys from `position` on, but for those
/// that were added after `time`, and no more than `most`.
void list_keys(lua_State* lua, Table& table, std::size_t position, std::uint64_t time, StkId slot,
               std::size_t most = SIZE_MAX);
/// As `take_next`, with a position in such a list.
bool take_listed(lua_State* lua, Table& table, const Table& list, std::size_t& position, StkId entry);

inline bool take_entry(lua_State* lua, const TValue& key, const TValue& value, StkId entry) {
    setobj2s(lua, entry, &key);
    setobj2s(lua, entry + 1, &value);
    return true;
}

inline TValue key_of_item(std::size_t index) {
    return {{.i = static_cast<lua_Integer>(index) + 1}, LUA_VNUMINT};
}

/// As `take_first`, but from `position` on, which it moves past that key. The table has its order.
inline bool take_next(lua_State* lua, Table& table, std::size_t& position, StkId entry) {
    const std::size_t array_size = array_size_of(table);
    while (position < array_size) {
        if (const std::size_t index = position++; !isempty(&table.array[index])) {
            return take_entry(lua, key_of_item(index), table.array[index], entry);
        }
    }
    const std::span<const std::uint32_t> nodes = table.order->nodes.sorted(lua, table);
    while (position - array_size < nodes.size()) {
        if (const Node& node = table.node[nodes[position++ - array_size]]; is_occupied(node)) {
            return take_entry(lua, key_of(node), node.i_val, entry);
        }
    }
    return false;
}

}  // namespace tethys::interpreter
