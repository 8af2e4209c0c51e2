#pragma once

#include <lua.hpp>

namespace tethys::script {

/// `pairs` and `next`, in an order that is the same in every run, as Lua's own depends on addresses: positive
/// whole numbers, other numbers, strings, booleans, handles, and then the rest as they were made.
int ordered_pairs(lua_State* lua);
int ordered_next(lua_State* lua);

/// Pushes a list of the keys in that order. `table` is an absolute index.
void push_sorted_keys(lua_State* lua, int table);

}  // namespace tethys::script
