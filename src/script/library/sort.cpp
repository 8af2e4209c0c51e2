// Lua's own sort picks its pivots by the clock, so equal items would come out differently in a replay.

#include <algorithm>
#include <climits>
#include <numeric>
#include <span>

#include "script/library/library.hpp"

namespace tethys::script {
namespace {

/// Indices of the stack.
constexpr int sorted_list = 1;
constexpr int comparison = 2;
constexpr int copied_list = 3;

bool item_before(lua_State* lua, int first, int second) {
    const bool own_order = !lua_isnil(lua, comparison);
    if (own_order) {
        lua_pushvalue(lua, comparison);
    }
    lua_rawgeti(lua, copied_list, first);
    lua_rawgeti(lua, copied_list, second);
    if (own_order) {
        lua_call(lua, 2, 1);
    }
    const int before = own_order ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_pop(lua, own_order ? 1 : 2);
    return before != 0;
}

/// Not the standard library's, whose comparisons differ between platforms, and may leave the range if they
/// contradict each other.
void merge_sort(lua_State* lua, std::span<int> places, int* spare) {
    if (places.size() < 2) {
        return;
    }
    const std::size_t half = (places.size() + 1) / 2;
    merge_sort(lua, places.first(half), spare);
    merge_sort(lua, places.subspan(half), spare);
    std::ranges::copy(places.first(half), spare);
    for (std::size_t left = 0, right = half, next = 0; left < half; ++next) {
        const bool from_right = right < places.size() && item_before(lua, places[right], spare[left]);
        places[next] = from_right ? places[right++] : spare[left++];
    }
}

}  // namespace

/// It sorts the places of a copy, so the list is as it was if a comparison fails.
int stable_sort(lua_State* lua) {
    luaL_checktype(lua, sorted_list, LUA_TTABLE);
    const lua_Integer length = luaL_len(lua, sorted_list);
    if (length < 2) {
        return 0;
    }
    luaL_argcheck(lua, length < INT_MAX / 8, sorted_list, "array too big");
    if (!lua_isnoneornil(lua, comparison)) {
        luaL_checktype(lua, comparison, LUA_TFUNCTION);
    }
    const auto count = static_cast<int>(length);
    lua_settop(lua, comparison);
    lua_createtable(lua, count, 0);
    for (int place = 1; place <= count; ++place) {
        lua_geti(lua, sorted_list, place);
        lua_rawseti(lua, copied_list, place);
    }
    const std::span places(static_cast<int*>(lua_newuserdatauv(lua, sizeof(int) * 2 * count, 0)), count);
    std::iota(places.begin(), places.end(), 1);
    merge_sort(lua, places, places.data() + count);
    for (int next = 0; const int place : places) {
        lua_rawgeti(lua, copied_list, place);
        lua_seti(lua, sorted_list, ++next);
    }
    return 0;
}

}  // namespace tethys::script
