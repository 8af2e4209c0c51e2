#include "cli/dap/frame.hpp"

#include <fmt/format.h>

#include "script/inspection.hpp"

namespace tethys::cli::dap {
namespace {

void push_function(lua_State* lua, lua_State* thread, lua_Debug call) {
    lua_checkstack(thread, 1);
    lua_getinfo(thread, "f", &call);
    lua_xmove(thread, lua, 1);
}

/// Of those that `text` may mention, each name once.
std::vector<Frame::Variable> mentioned(std::vector<Frame::Variable> all, std::string_view text) {
    std::map<std::string, Frame::Variable> by_name;
    for (Frame::Variable& variable : all) {
        if (variable.index > 0 &&
            (text.find(variable.name) != std::string_view::npos || variable.name == "_ENV")) {
            by_name[variable.name] = variable;
        }
    }
    all.clear();
    std::ranges::transform(by_name, std::back_inserter(all), [](const auto& entry) { return entry.second; });
    return all;
}

}  // namespace

std::vector<Frame::Variable> Frame::variables(lua_State* lua) const {
    std::vector<Variable> all;
    if (thread == nullptr) {
        return all;
    }
    push_function(lua, thread, call);
    for (int index = 1; const char* const name = lua_getupvalue(lua, -1, index); ++index, lua_pop(lua, 1)) {
        all.push_back({name, true, index});
    }
    lua_pop(lua, 1);
    for (const int direction : {1, -1}) {
        for (int index = direction; const char* const name = lua_getlocal(thread, &call, index);
             index += direction) {
            lua_pop(thread, 1);
            if (index < 0 || name[0] != '(') {
                all.push_back({index < 0 ? fmt::format("...[{}]", -index) : name, false, index});
            }
        }
    }
    return all;
}

void Frame::push(lua_State* lua, const Variable& variable) const {
    luaL_checkstack(lua, 3, nullptr);
    if (variable.is_upvalue) {
        push_function(lua, thread, call);
        lua_getupvalue(lua, -1, variable.index);
        lua_remove(lua, -2);
    } else {
        lua_checkstack(thread, 1);
        lua_getlocal(thread, &call, variable.index);
        lua_xmove(thread, lua, 1);
    }
}

void Frame::assign(lua_State* lua, const Variable& variable) const {
    if (variable.is_upvalue) {
        push_function(lua, thread, call);
        lua_insert(lua, -2);
        lua_setupvalue(lua, -2, variable.index);
        lua_pop(lua, 1);
    } else {
        lua_checkstack(thread, 1);
        lua_xmove(lua, thread, 1);
        lua_setlocal(thread, &call, variable.index);
    }
}

/// The text gets copies of the variables as its own locals, and first hands out a function that reads them
/// back. Only those that it has changed are assigned, as what it calls may have changed the others.
int Frame::evaluate(lua_State* lua, std::string_view text) const {
    const std::vector<Variable> used = mentioned(variables(lua), text);
    std::string names;
    for (const Variable& variable : used) {
        names += ", " + variable.name;
    }
    const int base = lua_gettop(lua);
    lua_newtable(lua);
    for (const Variable& variable : used) {
        push(lua, variable);
    }
    script::compile_typed(
        lua,
        fmt::format("local _read_back_, self{0} = ...; _read_back_[1] = function() return nil{0} end;",
                    names),
        text, "=watch");
    const int chunk = lua_gettop(lua);
    const auto count = static_cast<int>(used.size());
    luaL_checkstack(lua, count + 3, nullptr);
    lua_pushvalue(lua, base + 1);
    self.push(lua);
    for (int index = 0; index < count; ++index) {
        lua_pushvalue(lua, base + 2 + index);
    }
    lua_call(lua, count + 2, LUA_MULTRET);
    const int results = lua_gettop(lua) - chunk + 1;

    luaL_checkstack(lua, count + 3, nullptr);
    lua_rawgeti(lua, base + 1, 1);
    lua_call(lua, 0, count + 1);
    for (int index = count - 1; index >= 0; --index) {
        lua_rawequal(lua, -1, base + 2 + index) == 0 ? assign(lua, used[index]) : lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return results;
}

void protect(lua_State* lua, const std::function<void()>& body) {
    if (lua_checkstack(lua, 2) == 0) {
        throw Error(ErrorCode::limit_exceeded, "the stack has no room left");
    }
    lua_pushcfunction(lua, [](lua_State* inner) {
        const auto& run = *static_cast<const std::function<void()>*>(lua_touserdata(inner, 1));
        return script::guarded(inner, [&] { return run(), 0; });
    });
    lua_pushlightuserdata(lua, const_cast<std::function<void()>*>(&body));
    if (lua_pcall(lua, 1, 0, 0) != LUA_OK) {
        const std::string cause =
            lua_isstring(lua, -1) != 0 ? lua_tostring(lua, -1) : "an error that is not text";
        lua_pop(lua, 1);
        throw Error(ErrorCode::script, cause);
    }
}

}  // namespace tethys::cli::dap
