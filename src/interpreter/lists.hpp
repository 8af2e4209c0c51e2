// Reading long lists straight from a table's memory, which takes a fifth of the time of Lua's interface.

#pragma once

#include <cstddef>
#include <span>

#include <lua.hpp>

namespace tethys::interpreter {

/// Fills `numbers` from the table at `index`, with the items after its first `skipped`. It stops at one that
/// is no number, or is not finite as a float, and gives how many it has read.
std::size_t read_numbers(lua_State* lua, int index, std::size_t skipped, std::span<float> numbers);

/// The same for the bytes of userdata.
std::size_t read_userdata(lua_State* lua, int index, std::size_t skipped,
                          std::span<std::span<char>> all_bytes);

}  // namespace tethys::interpreter
