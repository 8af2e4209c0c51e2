#include <cstring>

#include "script/library/library.hpp"
#include "script/runtime.hpp"

namespace tethys::script {
namespace {

int print(lua_State* lua) {
    return guarded(lua, [&] {
        std::string line;
        for (int index = 1, count = lua_gettop(lua); index <= count; ++index, lua_pop(lua, 1)) {
            std::size_t size = 0;
            const char* const text = luaL_tolstring(lua, index, &size);
            line.append(index > 1 ? "\t" : "").append(text, size);
        }
        Vm::of(lua).runtime.print(line + '\n');
        return 0;
    });
}

/// Its upvalue says whether warnings are on, which at first they are not.
int warn(lua_State* lua) {
    const int count = lua_gettop(lua);
    for (int index = 1; index <= std::max(count, 1); ++index) {
        luaL_checkstring(lua, index);
    }
    lua_concat(lua, count);
    const std::string_view text = lua_tostring(lua, 1);
    if (count == 1 && (text == "@on" || text == "@off")) {
        lua_pushboolean(lua, text == "@on" ? 1 : 0);
        lua_replace(lua, lua_upvalueindex(1));
    } else if (lua_toboolean(lua, lua_upvalueindex(1)) != 0 && (count > 1 || !text.starts_with('@'))) {
        return guarded(lua, [&] { return Vm::of(lua).runtime.host.engine().log().warning(text), 0; });
    }
    return 0;
}

/// An address differs in each run.
int to_string(lua_State* lua) {
    luaL_checkany(lua, 1);
    if (lua_type(lua, 1) > LUA_TSTRING && luaL_getmetafield(lua, 1, "__tostring") == LUA_TNIL) {
        Vm::of(lua).runtime.note_machine_reading();
    }
    luaL_tolstring(lua, 1, nullptr);
    return 1;
}

/// So does the size of the heap.
int collect_garbage(lua_State* lua) {
    if (std::string_view(luaL_optstring(lua, 1, "")) == "count") {
        Vm::of(lua).runtime.note_machine_reading();
    }
    return call_original(lua);
}

/// Bytecode is not checked, and so could do anything.
int load_source(lua_State* lua) {
    const bool takes_text = std::strchr(luaL_optstring(lua, 3, "t"), 't') != nullptr;
    lua_settop(lua, std::max(lua_gettop(lua), 3));
    lua_pushstring(lua, takes_text ? "t" : "");
    lua_replace(lua, 3);
    return call_original(lua);
}

int set_metatable_without_finaliser(lua_State* lua) {
    if (lua_istable(lua, 1) && lua_istable(lua, 2)) {
        lua_pushliteral(lua, "__gc");
        luaL_argcheck(lua, lua_rawget(lua, 2) == LUA_TNIL, 2, "__gc would run at another moment in a replay");
        lua_pop(lua, 1);
    }
    return call_original(lua);
}

}  // namespace

void adapt_base(lua_State* lua) {
    wrap_function(lua, lua_gettop(lua), "load", load_source);
    wrap_function(lua, lua_gettop(lua), "setmetatable", set_metatable_without_finaliser);
    wrap_function(lua, lua_gettop(lua), "collectgarbage", collect_garbage);
    lua_register(lua, "print", print);
    lua_register(lua, "tostring", to_string);
    lua_pushboolean(lua, 0);
    lua_pushcclosure(lua, warn, 1);
    lua_setglobal(lua, "warn");
}

}  // namespace tethys::script
