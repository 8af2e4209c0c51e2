#include "defaults.hpp"

#include <algorithm>
#include <memory>

#include <fmt/format.h>

namespace reference {
namespace {

std::string spell_number(lua_Number number) {
    constexpr lua_Number boundless = 1e30;
    return number > boundless ? "" : fmt::format("{:.7g}", number);
}

/// A point, a size, a rectangle or their like, as a list.
std::string spell_parts(lua_State* lua) {
    constexpr std::array keys{"x",    "y",    "width", "height", "column", "row", "columns",
                              "rows", "left", "top",   "right",  "bottom", "low", "high"};
    std::vector<std::string> parts;
    for (const char* const key : keys) {
        lua_pushstring(lua, key);
        if (lua_rawget(lua, -2) == LUA_TNUMBER) {
            parts.push_back(spell_number(lua_tonumber(lua, -1)));
        }
        lua_pop(lua, 1);
    }
    for (int index = 1; lua_rawgeti(lua, -1, index) == LUA_TNUMBER; ++index) {
        parts.push_back(spell_number(lua_tonumber(lua, -1)));
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return parts.empty() || std::ranges::count(parts, "") > 0
               ? ""
               : fmt::format("{{ {} }}", fmt::join(parts, ", "));
}

std::string spell_top(lua_State* lua) {
    switch (lua_type(lua, -1)) {
        case LUA_TBOOLEAN: return lua_toboolean(lua, -1) != 0 ? "true" : "false";
        case LUA_TSTRING: return fmt::format("\"{}\"", lua_tostring(lua, -1));
        case LUA_TNUMBER: return spell_number(lua_tonumber(lua, -1));
        case LUA_TTABLE: return spell_parts(lua);
        default: return {};
    }
}

}  // namespace

std::string default_of(const tethys::script::Field& field, tethys::script::Catalog& catalog) {
    // Handles would need a game to be pushed into.
    constexpr std::array plain{"boolean", "integer", "number", "string",   "Color",  "Point",          "Cell",
                               "Size",    "Rect",    "Insets", "Wrapping", "Extent", "number|number[]"};
    const std::string type = field.type_name(catalog);
    if (field.initial == nullptr || (std::ranges::count(plain, type) == 0 && !catalog.enums.contains(type))) {
        return {};
    }
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
    field.push(lua.get(), field.initial);
    return spell_top(lua.get());
}

}  // namespace reference
