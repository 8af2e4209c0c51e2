#include "script/inspection.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "script/bindings/table_walk.hpp"
#include "script/convert.hpp"
#include "script/runtime.hpp"
#include "script/script_component.hpp"

namespace tethys::script {
namespace {

std::string describe_string(std::string_view text, std::size_t room) {
    const std::string_view shown = detail::first_characters(text, room);
    return fmt::format("{:?}{}", shown, shown.size() < text.size() ? "…" : "");
}

std::string describe_function(lua_State* lua, int index) {
    lua_Debug origin{};
    lua_pushvalue(lua, index);
    lua_getinfo(lua, ">S", &origin);
    return is_games(origin) ? fmt::format("function ({}:{})", file_of(origin), origin.linedefined)
                            : "function";
}

/// Calls `visit` with the index of each of the first keys, whose value is next on the stack, while it gives
/// true.
void for_each_entry(lua_State* lua, int table, std::size_t most, const auto& visit) {
    const int top = lua_gettop(lua);
    interpreter::push_sorted_keys(lua, table, most);
    for (lua_Integer place = 1; lua_rawgeti(lua, top + 1, place) != LUA_TNIL; ++place, lua_pop(lua, 2)) {
        lua_pushvalue(lua, -1);
        lua_rawget(lua, table);
        if (!visit(top + 2)) {
            break;
        }
    }
    lua_settop(lua, top);
}

std::string describe_table(lua_State* lua, int table, std::size_t room) {
    constexpr std::size_t least_room = 20;
    std::string text;
    lua_Integer next_in_list = 1;
    for_each_entry(lua, table, room / 2 + 2, [&](int key) {
        text += text.empty() ? " " : ", ";
        if (room < least_room || text.size() >= room) {
            text += "…";
            return false;
        }
        if (lua_isinteger(lua, key) == 0 || lua_tointeger(lua, key) != next_in_list++) {
            text += describe_key(lua, key) + " = ";
        }
        text += describe_value(lua, key + 1, lua_istable(lua, key + 1) ? room / 3 : room);
        return true;
    });
    return text.empty() ? "{}" : "{" + text + " }";
}

/// The console may run the game's code, so there a table can speak for itself.
std::string describe_result(lua_State* lua, int index) {
    constexpr std::size_t room = 600;
    if (!lua_istable(lua, index) || luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL) {
        return describe_value(lua, index, room);
    }
    std::string text(detail::first_characters(luaL_tolstring(lua, index, nullptr), room));
    lua_pop(lua, 2);
    return text;
}

}  // namespace

std::string describe_value(lua_State* lua, int index, std::size_t room) {
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, 6, nullptr);
    switch (lua_type(lua, index)) {
        case LUA_TBOOLEAN: return lua_toboolean(lua, index) != 0 ? "true" : "false";
        case LUA_TNUMBER: {
            lua_pushvalue(lua, index);
            std::string digits = lua_tostring(lua, -1);
            lua_pop(lua, 1);
            return digits;
        }
        case LUA_TSTRING: return describe_string(Convert<std::string_view>::get(lua, index), room);
        case LUA_TTABLE: return describe_table(lua, index, room);
        case LUA_TFUNCTION: return describe_function(lua, index);
        default: {
            const HandleHeader* const header = header_at(lua, index);
            return header ? header->place.kind : luaL_typename(lua, index);
        }
    }
}

std::string describe_key(lua_State* lua, int index) {
    const bool is_name =
        lua_type(lua, index) == LUA_TSTRING && is_identifier(Convert<std::string_view>::get(lua, index));
    return is_name ? std::string(detail::first_characters(lua_tostring(lua, index), 100))
                   : fmt::format("[{}]", describe_value(lua, index, lua_istable(lua, index) ? 0 : 100));
}

std::vector<std::pair<std::string, std::string>> describe_script(const Component& component) {
    constexpr std::size_t most_entries = 50;
    std::vector<std::pair<std::string, std::string>> entries;
    const auto* const script = dynamic_cast<const ScriptComponent*>(&component);
    if (script != nullptr && script->self()) {
        Vm::of(script->self().main_thread()).enter_as_tool(nullptr, [&](lua_State* lua) {
            script->self().push(lua);
            for_each_entry(lua, lua_gettop(lua), most_entries, [&](int key) {
                entries.emplace_back(describe_key(lua, key), describe_value(lua, key + 1));
                return true;
            });
        });
    }
    return entries;
}

Ref running_self(Runtime& runtime) {
    const auto* const script = dynamic_cast<const ScriptComponent*>(runtime.owner().component);
    return script ? script->self() : Ref();
}

void compile_typed(lua_State* lua, std::string_view preamble, std::string_view text, const char* name) {
    for (const char* const opening : {"return ", ""}) {
        const std::string code = fmt::format("{} {}{}", preamble, opening, text);
        if (luaL_loadbufferx(lua, code.data(), code.size(), name, "t") == LUA_OK) {
            return;
        }
    }
    throw Error(ErrorCode::script, lua_tostring(lua, -1));
}

void run_typed_line(Runtime& runtime, const std::string& line) {
    runtime.print(fmt::format("> {}\n", line));
    try {
        runtime.vm.enter_as_tool(runtime.main_owner, [&](lua_State* lua) {
            compile_typed(lua, "local self = ...;", line, "=console");
            const int first = lua_gettop(lua);
            running_self(runtime).push(lua);
            if (lua_pcall(lua, 1, LUA_MULTRET, 0) != LUA_OK) {
                throw Error(ErrorCode::script, lua_isstring(lua, -1) != 0
                                                   ? lua_tostring(lua, -1)
                                                   : describe_result(lua, lua_gettop(lua)));
            }
            for (int result = first, last = lua_gettop(lua); result <= last; ++result) {
                runtime.print(describe_result(lua, result) + (result < last ? ", " : "\n"));
            }
        });
    } catch (const Error& error) {
        const std::string_view report = error.what();
        runtime.print(fmt::format("{}\n", report.substr(0, report.find("\nstack traceback:"))),
                      detail::Stream::error);
    }
}

}  // namespace tethys::script
