#include "debugger/dap/frame.hpp"

#include <fmt/format.h>

#include "script/inspection.hpp"

namespace tethys::cli::dap {
namespace {

void push_function(lua_State* lua, lua_State* thread, lua_Debug call) {
    lua_checkstack(thread, 1);
    lua_getinfo(thread, "f", &call);
    lua_xmove(thread, lua, 1);
}

/// Lua frees and reuses what it keeps for a call, and checks nothing.
void expect_under_way(const Frame& frame) {
    // The debugger has calls of its own on top of the coroutine that has stopped.
    constexpr int own_calls = 8;
    bool found = false;
    script::for_each_games_call(frame.thread, Frame::max_depth + own_calls, [&](const lua_Debug& call) {
        found = call.i_ci == frame.call.i_ci && call.source == frame.call.source &&
                call.linedefined == frame.call.linedefined && call.currentline == frame.call.currentline;
        return !found;
    });
    if (!found) {
        throw Error(ErrorCode::stale_handle, "that call has gone on since the game stopped");
    }
}

int give_upvalues(lua_State* lua) {
    int count = 0;
    for (; lua_type(lua, lua_upvalueindex(count + 1)) != LUA_TNONE; ++count) {
        luaL_checkstack(lua, 1, nullptr);
        lua_pushvalue(lua, lua_upvalueindex(count + 1));
    }
    return count;
}

/// Of those that `text` may mention, each name once.
std::vector<Frame::Variable> mentioned(const std::vector<Frame::Variable>& all, std::string_view text) {
    std::map<std::string, Frame::Variable> by_name;
    for (const Frame::Variable& variable : all) {
        if (variable.index > 0 &&
            (text.find(variable.name) != std::string_view::npos || variable.name == "_ENV")) {
            by_name[variable.name] = variable;
        }
    }
    std::vector<Frame::Variable> used;
    std::ranges::transform(by_name, std::back_inserter(used), [](const auto& entry) { return entry.second; });
    return used;
}

}  // namespace

std::vector<Frame::Variable> Frame::variables(lua_State* lua) const {
    std::vector<Variable> all;
    if (thread == nullptr) {
        return all;
    }
    expect_under_way(*this);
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
    expect_under_way(*this);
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
/// back. Only those that it has changed are assigned, as what it calls may have changed the others. The
/// copies come from a function in place of its `_ENV`, which leaves `...` to be the frame's own.
int Frame::evaluate(lua_State* lua, std::string_view text) const {
    const std::vector<Variable> all = variables(lua);
    const std::vector<Variable> used = mentioned(all, text);
    const auto count = static_cast<int>(used.size());
    std::string names;
    const int read_back = lua_gettop(lua) + 1;
    lua_newtable(lua);
    for (const Variable& variable : used) {
        names += ", " + variable.name;
        push(lua, variable);
    }
    script::compile_typed(
        lua,
        fmt::format(
            "local _ENV, self, _read_back_{0} = _ENV(); _read_back_[1] = function() return nil{0} end;",
            names),
        text, "=watch");
    const int chunk = lua_gettop(lua);
    luaL_checkstack(lua, count + 3, nullptr);
    lua_pushglobaltable(lua);
    self.push(lua);
    for (int index = 0; index <= count; ++index) {
        lua_pushvalue(lua, read_back + index);
    }
    lua_pushcclosure(lua, give_upvalues, count + 3);
    lua_setupvalue(lua, chunk, 1);
    for (const Variable& variable : all) {
        if (variable.index < 0) {
            push(lua, variable);
        }
    }
    lua_call(lua, lua_gettop(lua) - chunk, LUA_MULTRET);
    const int results = lua_gettop(lua) - chunk + 1;

    luaL_checkstack(lua, count + 3, nullptr);
    lua_rawgeti(lua, read_back, 1);
    lua_call(lua, 0, count + 1);
    for (int index = count; index > 0; --index) {
        const bool same = lua_rawequal(lua, -1, read_back + index) != 0 &&
                          lua_isinteger(lua, -1) == lua_isinteger(lua, read_back + index);
        same ? lua_pop(lua, 1) : assign(lua, used[index - 1]);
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
