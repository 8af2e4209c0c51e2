#include "interpreter/table_order.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <memory>

#include "interpreter/interpreter.hpp"
#include "interpreter/key_order.hpp"

namespace tethys::interpreter {
namespace {

/// Lua's own insertion, which may rebuild the table, and must not come back here for each key as it does.
void insert_unseen(lua_State* lua, Table& table, const TValue& key, TValue& value) {
    const auto put_back = [&table](TableOrder* order) { table.order = order; };
    const std::unique_ptr<TableOrder, decltype(put_back)> away(std::exchange(table.order, nullptr), put_back);
    luaH_set(lua, &table, &key, &value);
}

void add_key(lua_State* lua, Table& table, const TValue& key, TValue& value) {
    TableOrder& order = *table.order;
    order.additions.make_room(lua, table);
    const Node* const old_nodes = table.node;
    const Node* const old_free = table.lastfree;
    const std::size_t array_size = array_size_of(table);
    insert_unseen(lua, table, key, value);

    const bool rebuilt = table.node != old_nodes || array_size_of(table) != array_size;
    if (rebuilt) {
        order.nodes.forget();
        order.emptied = 0;
    }
    const TValue* const slot = luaH_get(&table, &key);
    if (std::greater_equal()(slot, table.array) && std::less()(slot, table.array + array_size_of(table))) {
        const auto index = static_cast<std::uint32_t>(slot - table.array);
        order.emptied = std::min(order.emptied, index);
        order.additions.note(key_of_item(index));
        return;
    }
    const auto* const node = reinterpret_cast<const Node*>(slot);
    order.additions.note(key_of(*node));
    order.nodes.note_new_key(table, static_cast<std::uint32_t>(node - table.node));
    if (!rebuilt && table.lastfree != old_free) {
        // The key that was in its way may have moved there.
        order.nodes.note_new_key(table, static_cast<std::uint32_t>(table.lastfree - table.node));
    }
}

}  // namespace

TableOrder& order_of(lua_State* lua, Table& table) {
    if (table.order == nullptr) {
        table.order = new (luaM_malloc_(lua, sizeof(TableOrder), 0)) TableOrder();
    }
    return *table.order;
}

void forget_orders(lua_State* lua) {
    for (GCObject* object = G(lua)->allgc; object != nullptr; object = object->next) {
        if (object->tt == LUA_VTABLE && gco2t(object)->order != nullptr) {
            gco2t(object)->order->nodes.forget();
        }
    }
}

bool take_first(lua_State* lua, Table& table, StkId entry) {
    const std::size_t array_size = array_size_of(table);
    if (array_size > 0 && !isempty(&table.array[0])) {
        return take_entry(lua, key_of_item(0), table.array[0], entry);
    }
    if (array_size == 0 && isdummy(&table)) {
        return false;
    }
    TableOrder& order = order_of(lua, table);
    for (; order.emptied < array_size; ++order.emptied) {
        if (!isempty(&table.array[order.emptied])) {
            return take_entry(lua, key_of_item(order.emptied), table.array[order.emptied], entry);
        }
    }
    const std::uint32_t node = order.nodes.first(lua, table);
    return node != NodeIndex::none &&
           take_entry(lua, key_of(table.node[node]), table.node[node].i_val, entry);
}

std::size_t position_after(lua_State* lua, Table& table, const TValue& key) {
    const std::size_t array_size = array_size_of(table);
    if (ttisinteger(&key) && static_cast<lua_Unsigned>(ivalue(&key)) - 1 < array_size) {
        return static_cast<std::size_t>(ivalue(&key));
    }
    const std::span<const std::uint32_t> nodes = table.order->nodes.sorted(lua, table);
    if (const std::size_t last = table.order->cursor - array_size - 1;
        last < nodes.size() && identity_of(key_of(table.node[nodes[last]])) == identity_of(key)) {
        return table.order->cursor;
    }
    std::size_t low = 0;
    for (std::size_t high = nodes.size(); low < high;) {
        const std::size_t middle = (low + high) / 2;
        std::size_t probe = middle;
        while (probe < high && !is_occupied(table.node[nodes[probe]])) {
            ++probe;
        }
        if (probe == high || comes_before(lua, key, key_of(table.node[nodes[probe]]))) {
            high = middle;
        } else {
            low = probe + 1;
        }
    }
    return array_size + low;
}

void list_keys(lua_State* lua, Table& table, std::size_t position, std::uint64_t time, StkId slot,
               std::size_t most) {
    TableOrder& order = order_of(lua, table);
    const std::size_t end = array_size_of(table) + order.nodes.sorted(lua, table).size();
    Table* const list = luaH_new(lua);
    sethvalue2s(lua, slot, list);
    luaH_resize(lua, list, static_cast<unsigned>(std::min(end - position, most)), 0);
    order.additions.sort();
    unsigned count = 0;
    for (std::array<StackValue, 2> entry{}; count < most && take_next(lua, table, position, entry.data());) {
        if (const TValue* const key = s2v(entry.data()); !order.additions.came_after(*key, time)) {
            setobj2t(lua, &list->array[count++], key);
            luaC_barrierback(lua, obj2gco(list), key);
        }
    }
    luaH_resize(lua, list, count, 0);
}

bool take_listed(lua_State* lua, Table& table, const Table& list, std::size_t& position, StkId entry) {
    while (position < array_size_of(list)) {
        const TValue& key = list.array[position++];
        if (const TValue* const value = luaH_get(&table, &key); !isempty(value)) {
            return take_entry(lua, key, *value, entry);
        }
    }
    return false;
}

}  // namespace tethys::interpreter

void tethys_lua_add_key(lua_State* lua, Table* table, const TValue* key, TValue* value) {
    tethys::interpreter::add_key(lua, *table, *key, *value);
}

void tethys_lua_free_order(lua_State* lua, Table* table) {
    table->order->nodes.release(lua);
    table->order->additions.release(lua);
    luaM_free_(lua, table->order, sizeof *table->order);
}
