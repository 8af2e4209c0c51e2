// The order of a table's keys, which is the same in every run, as Lua's own depends on addresses: positive
// whole numbers, other numbers, strings, booleans, handles, and then the rest as they were made.

#pragma once

#include <cstddef>
#include <cstdint>

#include <lua.hpp>

namespace tethys::interpreter {

inline constexpr char place_mark = 0;

/// Userdata that begin with this are handles. They go by their kinds' names, and then by the two numbers.
struct Place {
    /// Tells them from the userdata of extensions.
    const void* mark = &place_mark;
    const char* kind = "";
    std::uint64_t whole = 0;
    std::uint64_t part = 0;
};

/// Sets the globals `next` and `pairs`.
void open_ordered_loops(lua_State* lua);

/// Pushes a list of the keys of the table at `index`, or of its first so many.
void push_sorted_keys(lua_State* lua, int index, std::size_t most = SIZE_MAX);

}  // namespace tethys::interpreter
