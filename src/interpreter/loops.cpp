// `next`, `pairs`, and the `for` loops over them.
//
// A loop goes by its position in the table's order. If the table gains a key meanwhile, positions no longer
// hold, so the loop lists the keys that it has left, once, and goes on through that list.

#include <algorithm>
#include <array>
#include <cmath>

#include "interpreter/key_order.hpp"
#include "interpreter/order.hpp"
#include "interpreter/table_order.hpp"

namespace tethys::interpreter {
namespace {

/// The hidden variables of a `for` loop, as they are used here, and the first two of its own.
struct Loop {
    /// The time at which it began, or else its list.
    StackValue source;
    StackValue table;
    StackValue last_key;
    StackValue position;
    std::array<StackValue, 2> entry;
};

/// The position of a loop that has been given the first key without any sorting.
constexpr lua_Integer after_glance = -1;

/// In the registry: the list of each walk that calls `next` by itself, by its table.
constexpr char lists_of_walks = 0;

[[gnu::noinline]] bool step_unusually(lua_State* lua, Loop& loop) {
    Table& table = *hvalue(&loop.table.val);
    TableOrder& order = *table.order;
    const TValue& last_key = loop.last_key.val;
    auto position = static_cast<std::size_t>(ivalue(&loop.position.val));
    if (ttisinteger(&loop.source.val)) {
        if (ttisnil(&last_key) && order.only_glanced_at) {
            setivalue(&loop.position.val, after_glance);
            return take_first(lua, table, loop.entry.data()) || (order.additions.end_loop(), false);
        }
        order.only_glanced_at = ttisnil(&last_key);
        position = ttisnil(&last_key) ? 0 : position_after(lua, table, last_key);
        if (const auto began = static_cast<std::uint64_t>(ivalue(&loop.source.val));
            began != order.additions.count()) {
            list_keys(lua, table, std::exchange(position, 0), began, &loop.source);
            order.additions.end_loop();
        }
    }
    const bool listed = ttistable(&loop.source.val);
    const bool found = listed
                           ? take_listed(lua, table, *hvalue(&loop.source.val), position, loop.entry.data())
                           : take_next(lua, table, position, loop.entry.data());
    if (!found && !listed) {
        order.additions.end_loop();
    }
    setivalue(&loop.position.val, static_cast<lua_Integer>(position));
    return found;
}

bool step(lua_State* lua, Loop& loop) {
    Table& table = *hvalue(&loop.table.val);
    TableOrder* const order = table.order;
    if (order == nullptr) {
        return false;
    }
    if (!ttisinteger(&loop.source.val) || ivalue(&loop.position.val) <= 0 ||
        static_cast<std::uint64_t>(ivalue(&loop.source.val)) != order->additions.count()) {
        return step_unusually(lua, loop);
    }
    order->only_glanced_at = false;
    auto position = static_cast<std::size_t>(ivalue(&loop.position.val));
    const bool found = take_next(lua, table, position, loop.entry.data());
    chgivalue(&loop.position.val, static_cast<lua_Integer>(position));
    if (!found) {
        order->additions.end_loop();
    }
    return found;
}

/// These three are for a call of `next`, whose table is at index 1.
void set_list_of_walk(lua_State* lua, int list) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &lists_of_walks);
    lua_pushvalue(lua, 1);
    list != 0 ? lua_pushvalue(lua, list) : lua_pushnil(lua);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

void end_walk(lua_State* lua, TableOrder& order) {
    if (std::exchange(order.walk_began, std::nullopt)) {
        order.additions.end_loop();
    }
    if (std::exchange(order.walk_is_listed, false)) {
        set_list_of_walk(lua, 0);
    }
}

const Table& list_of_walk(lua_State* lua, Table& table, std::uint64_t began) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &lists_of_walks);
    lua_pushvalue(lua, 1);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        list_keys(lua, table, 0, began, lua->top.p - 1);
        table.order->walk_is_listed = true;
        set_list_of_walk(lua, lua_gettop(lua));
    }
    return *hvalue(&value_at(lua, -1));
}

/// Such a walk begins at its second key, as most that ask for the first only want to know if there is one.
/// It goes on only while it is given the key that it gave last. Any other call begins another.
bool walk_on(lua_State* lua, Table& table, TValue key) {
    if (lua_Integer whole = 0; ttisfloat(&key) && luaV_flttointeger(fltvalue(&key), &whole, F2Ieq) != 0) {
        setivalue(&key, whole);
    } else if (ttisfloat(&key) && std::isnan(fltvalue(&key))) {
        luaL_error(lua, "invalid key to 'next'");
    }
    TableOrder& order = order_of(lua, table);
    if (!order.walk_began || order.last_given != fingerprint_of(lua, key)) {
        end_walk(lua, order);
        order.walk_began = order.additions.count();
        order.additions.begin_loop();
    }
    std::size_t position = 0;
    bool found = false;
    if (order.walk_began == order.additions.count()) {
        position = position_after(lua, table, key);
        found = take_next(lua, table, position, lua->ci->func.p + 2);
        order.cursor = static_cast<std::uint32_t>(position);
    } else {
        const Table& list = list_of_walk(lua, table, order.walk_began.value_or(0));
        const auto before = [lua](const TValue& first, const TValue& second) {
            return comes_before(lua, first, second);
        };
        position = std::upper_bound(list.array, list.array + array_size_of(list), key, before) - list.array;
        found = take_listed(lua, table, list, position, lua->ci->func.p + 2);
        lua_settop(lua, 3);
    }
    if (found) {
        order.last_given = fingerprint_of(lua, value_at(lua, 2));
    } else {
        end_walk(lua, order);
    }
    return found;
}

int give_three(lua_State* /*lua*/, int /*status*/, lua_KContext /*context*/) { return 3; }

int pairs(lua_State* lua) {
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_callk(lua, 1, 3, 0, give_three);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushcfunction(lua, tethys_lua_next_in_order);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

}  // namespace

void open_ordered_loops(lua_State* lua) {
    lua_newtable(lua);
    lua_createtable(lua, 0, 1);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &lists_of_walks);
    lua_register(lua, "next", tethys_lua_next_in_order);
    lua_register(lua, "pairs", pairs);
}

void push_sorted_keys(lua_State* lua, int index, std::size_t most) {
    Table& table = *hvalue(&value_at(lua, index));
    lua_pushnil(lua);
    list_keys(lua, table, 0, ~std::uint64_t{0}, lua->top.p - 1, most);
}

}  // namespace tethys::interpreter

using namespace tethys::interpreter;

int tethys_lua_next_in_order(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 3);
    StkId arguments = lua->ci->func.p + 1;
    Table& table = *hvalue(s2v(arguments));
    bool found = false;
    if (const TValue key = *s2v(arguments + 1); !ttisnil(&key)) {
        found = walk_on(lua, table, key);
    } else {
        if (table.order != nullptr) {
            end_walk(lua, *table.order);
        }
        found = take_first(lua, table, lua->ci->func.p + 2);
    }
    return found ? 2 : (lua_pushnil(lua), 1);
}

void tethys_lua_begin_loop(lua_State* lua, StkId variables) {
    Loop& loop = *reinterpret_cast<Loop*>(variables);
    if (!ttistable(&loop.table.val) || !ttisnil(&loop.last_key.val) || !ttisnil(&loop.position.val)) {
        return;
    }
    // A table that has never held anything gets no order, and its loop ends at once.
    if (Table& table = *hvalue(&loop.table.val);
        table.order != nullptr || array_size_of(table) > 0 || !isdummy(&table)) {
        Additions& additions = order_of(lua, table).additions;
        additions.begin_loop();
        setivalue(&loop.source.val, static_cast<lua_Integer>(additions.count()));
    }
    setivalue(&loop.position.val, 0);
}

void tethys_lua_step_loop(lua_State* lua, StkId variables, int results) {
    const bool found = step(lua, *reinterpret_cast<Loop*>(variables));
    for (int result = found ? 2 : 0; result < results; ++result) {
        setnilvalue(s2v(variables + 4 + result));
    }
}
