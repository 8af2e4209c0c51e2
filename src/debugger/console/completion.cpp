#include "debugger/console/completion.hpp"

#include <algorithm>
#include <set>

#include "script/bindings/table_walk.hpp"
#include "script/convert.hpp"
#include "script/inspection.hpp"

namespace tethys::cli {
namespace {

/// Calls `visit` with each table in which the value on top of the stack finds its fields, while it gives
/// true. That table takes the value's place.
void for_each_holder(lua_State* lua, const auto& visit) {
    constexpr int longest_chain = 16;
    for (int link = 0; link < longest_chain && (!lua_istable(lua, -1) || visit()); ++link) {
        if (luaL_getmetafield(lua, -1, "__index") == LUA_TNIL) {
            lua_pushnil(lua);
        }
        lua_remove(lua, -2);
    }
}

void replace_with_field(lua_State* lua, std::string_view name) {
    for_each_holder(lua, [&] {
        script::push(lua, name);
        const bool found = lua_rawget(lua, -2) != LUA_TNIL;
        lua_remove(lua, found ? -2 : -1);
        return !found;
    });
}

/// Pushes what all but the last name of `path` lead to, and gives that last.
std::string_view follow_path(lua_State* lua, script::Runtime& runtime, std::string_view path) {
    if (path.starts_with("self.") || path.starts_with("self:")) {
        script::running_self(runtime).push(lua);
        path.remove_prefix(5);
    } else {
        lua_pushglobaltable(lua);
    }
    for (std::size_t end = 0; (end = path.find_first_of(".:")) != std::string_view::npos;
         path.remove_prefix(end + 1)) {
        replace_with_field(lua, path.substr(0, end));
    }
    return path;
}

}  // namespace

Completion complete(script::Runtime& runtime, std::string_view text) {
    std::string_view path = text.substr(text.find_last_not_of(script::letters_of_paths) + 1);
    if (const std::size_t joined = path.rfind(".."); joined != std::string_view::npos) {
        path.remove_prefix(joined + 2);
    }
    std::set<std::string> names;
    std::string_view start;
    runtime.vm.enter_as_tool(runtime.main_owner, [&](lua_State* lua) {
        start = follow_path(lua, runtime, path);
        for_each_holder(lua, [&] {
            for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
                names.emplace(lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "");
            }
            return true;
        });
    });
    names.emplace(start == path ? "self" : "");
    std::erase_if(names, [&](const std::string& name) {
        return !name.starts_with(start) || !script::is_identifier(name);
    });
    if (names.empty()) {
        return {};
    }
    const std::string& first = *names.begin();
    return {{names.begin(), names.end()},
            {first.begin() + std::ssize(start), std::ranges::mismatch(first, *names.rbegin()).in1}};
}

}  // namespace tethys::cli
