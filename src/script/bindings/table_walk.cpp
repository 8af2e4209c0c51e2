#include "script/bindings/table_walk.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "core/text.hpp"

namespace tethys::script {
namespace {

/// As a script would write it after a table.
std::string spell_key(lua_State* lua, int key) {
    switch (lua_type(lua, key)) {
        case LUA_TSTRING: {
            const std::string_view name = detail::first_characters(lua_tostring(lua, key), 60);
            return is_identifier(name) ? fmt::format(".{}", name) : fmt::format("[\"{}\"]", name);
        }
        case LUA_TNUMBER:
            return lua_isinteger(lua, key) != 0 ? fmt::format("[{}]", lua_tointeger(lua, key))
                                                : fmt::format("[{}]", lua_tonumber(lua, key));
        case LUA_TBOOLEAN: return lua_toboolean(lua, key) != 0 ? "[true]" : "[false]";
        default: return fmt::format("[a {}]", luaL_typename(lua, key));
    }
}

bool has_metamethod(lua_State* lua, int index, const char* name) {
    const bool found = luaL_getmetafield(lua, index, name) != LUA_TNIL;
    lua_pop(lua, found ? 1 : 0);
    return found;
}

bool is_empty_table(lua_State* lua, int index) {
    lua_pushnil(lua);
    const bool empty = lua_next(lua, index) == 0;
    lua_pop(lua, empty ? 0 : 2);
    return empty;
}

}  // namespace

bool is_identifier(std::string_view text) {
    const auto is_letter = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    return !text.empty() && (text.front() < '0' || text.front() > '9') &&
           std::ranges::all_of(text, is_letter);
}

void TableWalk::enter(int key) {
    if (keys_.size() >= max_depth) {
        fail(fmt::format("tables may be nested {} deep, and these are deeper", max_depth),
             ErrorCode::limit_exceeded);
    }
    luaL_checkstack(lua_, 8, nullptr);
    keys_.push_back(key);
    text_bytes_ += lua_type(lua_, key) == LUA_TSTRING ? static_cast<std::size_t>(lua_rawlen(lua_, key)) : 0;
}

void TableWalk::count(int index) {
    text_bytes_ +=
        lua_type(lua_, index) == LUA_TSTRING ? static_cast<std::size_t>(lua_rawlen(lua_, index)) : 0;
    if (++values_ > max_values || text_bytes_ > max_text_bytes) {
        throw Error(ErrorCode::limit_exceeded,
                    fmt::format("a table of data may have {} values and {} MiB of text, and this has more",
                                max_values, max_text_bytes >> 20U));
    }
}

void TableWalk::require_own_data(int index) const {
    if (has_metamethod(lua_, index, "__pairs")) {
        fail("a table with __pairs stands for data that is elsewhere: give that data");
    }
    // The usual read-only view. With `__index` alone, it is an object with a class or with defaults.
    if (has_metamethod(lua_, index, "__newindex") && has_metamethod(lua_, index, "__index") &&
        is_empty_table(lua_, index)) {
        fail("an empty table with __index and __newindex stands for data that is elsewhere: give that data");
    }
}

std::string TableWalk::path() const {
    std::string path;
    for (const int key : keys_) {
        path += spell_key(lua_, key);
    }
    return path.erase(0, path.starts_with('.') ? 1 : 0);
}

void TableWalk::fail(std::string_view cause, ErrorCode code) const {
    throw Error(code, keys_.empty() ? std::string(cause) : fmt::format("{}: {}", path(), cause));
}

}  // namespace tethys::script
