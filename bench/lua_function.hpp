// For either Lua, whose headers come first.

#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

namespace bench {

/// Runs `file`, and gives what calls the function `name` of the table that it returns.
static std::function<void(int)> lua_function(const std::shared_ptr<lua_State>& lua, const std::string& file,
                                             const std::string& name) {
    if (luaL_dofile(lua.get(), file.c_str())) {
        throw std::runtime_error(lua_tostring(lua.get(), -1));
    }
    return [lua, name](int) {
        lua_getfield(lua.get(), -1, name.c_str());
        if (lua_pcall(lua.get(), 0, 0, 0) != LUA_OK) {
            throw std::runtime_error(lua_tostring(lua.get(), -1));
        }
    };
}

}  // namespace bench
