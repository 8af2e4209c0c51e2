// The compiled functions of a file, so that a save can name one and a load can make a closure of it.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <lua.hpp>

namespace tethys::interpreter {

/// One function as it is written in a file.
struct Code {
    /// Of its own instructions, constants and upvalues' names. Moving it in its file changes none of those.
    std::uint64_t digest = 0;
    int line = 0;
    int last_line = 0;
    /// The place of the one that it is in, how many that has, and which of them this is.
    std::size_t parent = 0;
    std::size_t siblings = 0;
    std::size_t ordinal = 0;
    std::vector<std::string> upvalues{};
};

/// That of the Lua function at `index`.
std::uint64_t digest_of_code(lua_State* lua, int index);
/// Tells apart the places at which a coroutine can wait.
std::uint64_t digest_of_wait(const lua_State* coroutine);

/// The chunk at `index` and all the functions in it, each after the one that it is in.
std::vector<Code> list_code(lua_State* lua, int index);
/// Pushes a closure of the one at `place` in `code`, which lists the chunk at `index`. Its upvalues are nil.
void push_closure(lua_State* lua, int index, const std::vector<Code>& code, std::size_t place);

}  // namespace tethys::interpreter
