#pragma once

#include <lua.hpp>

namespace tethys::script {

/// `pairs` and `next`, in an order that is the same in every run, as Lua's own depends on addresses: positive
/// whole numbers, other numbers, strings, booleans, handles, and then the rest as they were made.
int ordered_pairs(lua_State* lua);
int ordered_next(lua_State* lua);

}  // namespace tethys::script
