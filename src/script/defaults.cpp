#include "script/defaults.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>

namespace tethys::script {
namespace {

std::string spell_point(lua_State* lua) {
    lua_getfield(lua, -1, "x");
    lua_getfield(lua, -2, "y");
    const lua_Number x = lua_tonumber(lua, -2);
    const lua_Number y = lua_tonumber(lua, -1);
    return x == 0.0 && y == 0.0 ? "" : fmt::format("{{ {:.7g}, {:.7g} }}", x, y);
}

std::string spell_top(lua_State* lua) {
    constexpr lua_Number boundless = 1e30;
    switch (lua_type(lua, -1)) {
        case LUA_TBOOLEAN: return lua_toboolean(lua, -1) != 0 ? "true" : "";
        case LUA_TSTRING: return lua_rawlen(lua, -1) == 0 ? "" : fmt::format("\"{}\"", lua_tostring(lua, -1));
        case LUA_TTABLE: return spell_point(lua);
        default: {
            const lua_Number number = lua_tonumber(lua, -1);
            return number == 0.0 || number > boundless ? "" : fmt::format("{:.7g}", number);
        }
    }
}

}  // namespace

std::string default_of(const Field& field, Catalog& catalog) {
    // Handles would need a game to be pushed into.
    constexpr std::array plain{"boolean", "integer", "number", "string", "Color", "Point"};
    const std::string type = field.type_name(catalog);
    if (field.initial == nullptr || (std::ranges::count(plain, type) == 0 && !catalog.enums.contains(type))) {
        return {};
    }
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
    field.push(lua.get(), field.initial);
    return spell_top(lua.get());
}

}  // namespace tethys::script
