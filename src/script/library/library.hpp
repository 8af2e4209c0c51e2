// Lua's standard library, as far as safety and replays allow. docs/lua.md lists what differs.

#pragma once

#include <cstdint>

#include <lua.hpp>

#include <tethys/core/random.hpp>

namespace tethys::script {

/// Sets its globals. files.lua and modules.lua add `io` and the finding of modules.
void open_library(lua_State* lua);

/// Each of these changes or fills the library on top of the stack.
void adapt_base(lua_State* lua);
void adapt_math(lua_State* lua);
void fill_debug(lua_State* lua);
void fill_os(lua_State* lua);

int stable_sort(lua_State* lua);

/// `math.random` with that generator, and with its arguments from index `first` on.
int draw_random(lua_State* lua, Random& random, int first);

/// For a wrapper whose upvalue is one of Lua's own functions: runs that with the stack as it is.
inline int call_original(lua_State* lua) { return lua_tocfunction(lua, lua_upvalueindex(1))(lua); }

/// Sets such a wrapper in the table on top of the stack, around the function of that name in `originals`.
inline void wrap_function(lua_State* lua, int originals, const char* name, lua_CFunction wrapper) {
    lua_getfield(lua, originals, name);
    lua_pushcclosure(lua, wrapper, 1);
    lua_setfield(lua, -2, name);
}

}  // namespace tethys::script
