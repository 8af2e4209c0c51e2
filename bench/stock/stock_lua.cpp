// Compiled by itself, so that it sees the system's Lua and not Tethys's.

#include "stock_lua.hpp"

#include <lua5.4/lua.hpp>

#include "lua_function.hpp"

namespace bench {

std::function<void(int)> stock_lua_function(const std::string& file, const std::string& name) {
    const std::shared_ptr<lua_State> lua(luaL_newstate(), lua_close);
    luaL_openlibs(lua.get());
    return lua_function(lua, file, name);
}

}  // namespace bench
