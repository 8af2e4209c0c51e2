// Looking at a running game's Lua, for the console, the debugger and the dashboard.

#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "script/vm.hpp"

namespace tethys::script {

/// Much as it would be written in Lua, on one line, cut to about `room` bytes. It runs no code of the game.
std::string describe_value(lua_State* lua, int index, std::size_t room = 100);
/// The same for a key, which stands bare if it is a name.
std::string describe_key(lua_State* lua, int index);

/// The first entries of its `self`. Nothing if it is no script.
std::vector<std::pair<std::string, std::string>> describe_script(const Component& component);

/// The `self` of the script whose code is running, or else of the main one. It is empty before their `init`.
Ref running_self(Runtime& runtime);

/// Pushes `text` as a function that begins with `preamble`. If it is an expression, that gives its values.
void compile_typed(lua_State* lua, std::string_view preamble, std::string_view text, const char* name);

/// Runs a line of the console, for the main script, and prints it and its results or its error.
void run_typed_line(Runtime& runtime, const std::string& line);

}  // namespace tethys::script
