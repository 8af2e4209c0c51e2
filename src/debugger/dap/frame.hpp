#pragma once

#include <string>
#include <vector>

#include "script/vm.hpp"

namespace tethys::cli::dap {

/// One call of a function of the game that is under way. It holds until its coroutine runs again, which a
/// watch can make it do. Its functions then throw.
///
/// They work on the stack of `lua`, the coroutine that is running, and may raise its errors.
struct Frame {
    /// A thread shows so many of its innermost calls.
    static constexpr int max_depth = 200;

    struct Variable {
        std::string name;
        bool is_upvalue = false;
        /// As Lua counts them. Arguments of `...` are negative.
        int index = 0;
    };

    /// Null for no call, where there are only the globals.
    lua_State* thread = nullptr;
    /// With what `lua_getinfo` gives for "S" and "l".
    lua_Debug call{};
    /// That of the script for which it runs.
    script::Ref self{};

    /// Its upvalues and then its locals, so that of two with one name the later is the one in sight.
    std::vector<Variable> variables(lua_State* lua) const;
    void push(lua_State* lua, const Variable& variable) const;
    /// Pops the value.
    void assign(lua_State* lua, const Variable& variable) const;

    /// Runs an expression or statements as if they stood there, and leaves their results. Gives how many.
    int evaluate(lua_State* lua, std::string_view text) const;
};

/// Runs `body` apart from the stack that is there, and throws any error of Lua as an `Error`.
void protect(lua_State* lua, const std::function<void()>& body);

}  // namespace tethys::cli::dap
