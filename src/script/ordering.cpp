#include "script/ordering.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <tuple>
#include <vector>

#include "script/handle.hpp"
#include "script/vm.hpp"

namespace tethys::script {
namespace {

/// The rank of its kind, and then whichever of the three tells keys of that kind apart.
using SortKey = std::tuple<int, double, std::string_view, std::int64_t>;

SortKey sort_key_at(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
        case LUA_TNUMBER: {
            const lua_Integer whole = lua_tointeger(lua, index);
            return {whole > 0 ? 0 : 1, lua_tonumber(lua, index), {}, whole};
        }
        case LUA_TSTRING:
            return {2, 0.0, {lua_tostring(lua, index), static_cast<std::size_t>(lua_rawlen(lua, index))}, 0};
        case LUA_TBOOLEAN: return {3, 0.0, {}, lua_toboolean(lua, index)};
        case LUA_TUSERDATA:
        case LUA_TLIGHTUSERDATA:
            if (const HandleHeader* const header = header_at(lua, index);
                header != nullptr && header->type != nullptr) {
                return {4, 0.0, header->type->name, header->order};
            }
            return {6, 0.0, {}, reinterpret_cast<std::intptr_t>(lua_touserdata(lua, index))};
        default: return {5, 0.0, {}, static_cast<std::int64_t>(Vm::serial_of(lua, index))};
    }
}

/// Pushes the first key of the list `keys` after `place` that the table at index 1 still has, and its value.
int push_next_present(lua_State* lua, int keys, lua_Integer& place) {
    while (lua_rawgeti(lua, keys, ++place) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, 1) != LUA_TNIL) {
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

/// How many of the list `keys` come no later than the key at index 2.
lua_Integer place_of_key(lua_State* lua, int keys) {
    const SortKey last = sort_key_at(lua, 2);
    lua_Integer low = 0;
    for (auto high = static_cast<lua_Integer>(lua_rawlen(lua, keys)); low < high; lua_pop(lua, 1)) {
        const lua_Integer middle = (low + high + 1) / 2;
        lua_rawgeti(lua, keys, middle);
        last < sort_key_at(lua, -1) ? high = middle - 1 : low = middle;
    }
    return low;
}

/// Its upvalues are the sorted keys, and the place of the one that it gave last, which spares a loop the
/// search.
int step_through_keys(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    lua_Integer place = lua_isnil(lua, 2) ? 0 : lua_tointeger(lua, lua_upvalueindex(2));
    lua_rawgeti(lua, lua_upvalueindex(1), place);
    if (lua_rawequal(lua, 2, 3) == 0) {
        place = place_of_key(lua, lua_upvalueindex(1));
    }
    const int results = push_next_present(lua, lua_upvalueindex(1), place);
    lua_pushinteger(lua, place);
    lua_replace(lua, lua_upvalueindex(2));
    return results;
}

/// Without sorting, since most calls only ask whether a table is empty.
int push_first(lua_State* lua) {
    lua_settop(lua, 1);
    lua_pushinteger(lua, 1);
    if (lua_rawgeti(lua, 1, 1) != LUA_TNIL) {
        return 2;
    }
    std::optional<SortKey> least;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        if (const SortKey key = sort_key_at(lua, -2); !least || key < *least) {
            least = key;
            lua_copy(lua, -2, 2);
            lua_copy(lua, -1, 3);
        }
    }
    return least ? 2 : 1;
}

}  // namespace

void push_sorted_keys(lua_State* lua, int table) {
    std::vector<std::pair<SortKey, lua_Integer>> keys;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        lua_copy(lua, -2, -1);
        keys.emplace_back(sort_key_at(lua, -1), std::ssize(keys) + 1);
        lua_rawseti(lua, -3, std::ssize(keys));
    }
    if (std::ranges::is_sorted(keys)) {
        return;
    }
    std::ranges::sort(keys);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (lua_Integer place = 0; const auto& [key, found_at] : keys) {
        lua_rawgeti(lua, -2, found_at);
        lua_rawseti(lua, -2, ++place);
    }
    lua_remove(lua, -2);
}

int ordered_pairs(lua_State* lua) {
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    push_sorted_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, step_through_keys, 2);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

/// Its upvalue is a weak table, which has the sorted keys of each table that is being walked.
int ordered_next(lua_State* lua) {
    constexpr int walks = lua_upvalueindex(1);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    lua_pushvalue(lua, 1);
    if (lua_isnil(lua, 2)) {
        lua_pushnil(lua);
        lua_rawset(lua, walks);
        return push_first(lua);
    }
    if (lua_rawget(lua, walks) == LUA_TNIL) {
        push_sorted_keys(lua, 1);
        lua_pushvalue(lua, 1);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, walks);
    }
    const int keys = lua_gettop(lua);
    lua_Integer place = place_of_key(lua, keys);
    const int results = push_next_present(lua, keys, place);
    if (results == 1) {
        lua_pushvalue(lua, 1);
        lua_pushnil(lua);
        lua_rawset(lua, walks);
    }
    return results;
}

}  // namespace tethys::script
