// The parts of `debug` that only read. They show the game's own functions and variables. What the engine has
// on a stack or in a closure could be called or changed in ways that it does not expect, so that stays
// hidden.

#include <string_view>

#include "script/library/library.hpp"
#include "script/vm.hpp"

namespace tethys::script {
namespace {

lua_Debug origin_of(lua_State* lua, int function) {
    lua_Debug origin{};
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">S", &origin);
    return origin;
}

int give_nil(lua_State* lua) { return lua_pushnil(lua), 1; }

int refuse_call(lua_State* lua) { return luaL_error(lua, "this only stands for a function of the engine"); }

int get_info(lua_State* lua) {
    const bool is_given = lua_isfunction(lua, lua_isthread(lua, 1) ? 2 : 1);
    if (call_original(lua); is_given || !lua_istable(lua, -1)) {
        return 1;
    }
    if (lua_getfield(lua, -1, "func") == LUA_TFUNCTION && !is_games(origin_of(lua, -1)) &&
        Vm::of(lua).interpreter.number_of(lua_tocfunction(lua, -1)) == 0) {
        lua_pushcfunction(lua, refuse_call);
        lua_setfield(lua, -3, "func");
    }
    lua_pop(lua, 1);
    return 1;
}

int get_local(lua_State* lua) {
    lua_State* const thread = lua_isthread(lua, 1) ? lua_tothread(lua, 1) : lua;
    const auto level = static_cast<int>(lua_tointeger(lua, lua_isthread(lua, 1) ? 2 : 1));
    if (call_original(lua) == 1) {
        return 1;
    }
    lua_Debug call{};
    lua_getstack(thread, level, &call);
    lua_getinfo(thread, "S", &call);
    const std::string_view name = lua_tostring(lua, -2);
    if (!is_games(call) || name == "(temporary)") {
        return give_nil(lua);
    }
    if (name == "(for state)") {
        lua_pop(lua, 1);
        lua_pushnil(lua);
    }
    return 2;
}

int get_upvalue(lua_State* lua) {
    const bool hidden = lua_isfunction(lua, 1) && !is_games(origin_of(lua, 1));
    const int results = call_original(lua);
    return hidden ? 0 : results;
}

/// Only a table has its own laid bare.
int get_metatable(lua_State* lua) { return lua_isuserdata(lua, 1) != 0 ? give_nil(lua) : call_original(lua); }

}  // namespace

void fill_debug(lua_State* lua) {
    luaopen_debug(lua);
    const int originals = lua_gettop(lua);
    lua_pushvalue(lua, -2);
    wrap_function(lua, originals, "gethook", give_nil);
    wrap_function(lua, originals, "getinfo", get_info);
    wrap_function(lua, originals, "getlocal", get_local);
    wrap_function(lua, originals, "getmetatable", get_metatable);
    wrap_function(lua, originals, "getupvalue", get_upvalue);
    wrap_function(lua, originals, "traceback", call_original);
    wrap_function(lua, originals, "upvalueid", call_original);
    lua_pop(lua, 2);
}

}  // namespace tethys::script
