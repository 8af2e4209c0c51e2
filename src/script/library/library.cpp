#include "script/library/library.hpp"

#include "interpreter/order.hpp"
#include "script/vm.hpp"

namespace tethys::script {
namespace {

void open_own(lua_State* lua, const char* name, lua_CFunction open) { luaL_requiref(lua, name, open, 1); }

void open_empty(lua_State* lua, const char* name) {
    open_own(lua, name, [](lua_State* inner) { return lua_newtable(inner), 1; });
}

void leave_out(lua_State* lua, const char* name) {
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
}

/// Only the first searcher stays, which looks in `package.preload`.
void open_package(lua_State* lua) {
    open_own(lua, LUA_LOADLIBNAME, luaopen_package);
    leave_out(lua, "loadlib");
    lua_getfield(lua, -1, "searchers");
    lua_createtable(lua, 2, 0);
    lua_rawgeti(lua, -2, 1);
    lua_rawseti(lua, -2, 1);
    lua_setfield(lua, -3, "searchers");
}

}  // namespace

void open_library(lua_State* lua) {
    const int top = lua_gettop(lua);
    open_own(lua, LUA_GNAME, luaopen_base);
    adapt_base(lua);
    interpreter::open_ordered_loops(lua);
    open_package(lua);
    open_own(lua, LUA_COLIBNAME, luaopen_coroutine);
    open_own(lua, LUA_MATHLIBNAME, luaopen_math);
    adapt_math(lua);
    open_own(lua, LUA_STRLIBNAME, luaopen_string);
    leave_out(lua, "dump");
    open_own(lua, LUA_TABLIBNAME, luaopen_table);
    lua_pushcfunction(lua, stable_sort);
    lua_setfield(lua, -2, "sort");
    open_own(lua, LUA_UTF8LIBNAME, luaopen_utf8);
    open_empty(lua, LUA_IOLIBNAME);
    open_empty(lua, LUA_OSLIBNAME);
    fill_os(lua);
    open_empty(lua, LUA_DBLIBNAME);
    fill_debug(lua);

    lua_getfield(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    Vm::of(lua).interpreter.number_functions(lua);
    lua_settop(lua, top);
}

}  // namespace tethys::script
