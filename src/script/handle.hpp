// How a value of the engine lives in Lua: as userdata with a type.

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

#include <lua.hpp>

#include <tethys/core/archive.hpp>

#include "interpreter/order.hpp"
#include "script/census.hpp"

namespace tethys::script {

/// How it is known that two values are one handle in Lua, and so are equal, and one key of a table.
enum class Sameness : std::uint8_t {
    /// The engine hands out each only once.
    never,
    by_bytes,
    by_identity,
};

struct HandleType {
    const char* name;
    const HandleType* base;
    Sameness sameness;
    std::size_t size;
    void (*destroy)(void*);
    /// Null if the sameness is `never`.
    Identity (*identify)(const void*);
    /// A restore has brought back only the value's bytes, and this makes it anew in their place.
    void (*transfer)(Archive&, void*);
};

/// It comes before the value.
struct HandleHeader {
    interpreter::Place place;
    /// Null once the value is destroyed.
    const HandleType* type;
};

/// Null unless a userdata of that size is a handle.
inline HandleHeader* header_in(void* userdata, std::size_t size) {
    auto* const header = static_cast<HandleHeader*>(userdata);
    return size > sizeof(HandleHeader) && header->place.mark == &interpreter::place_mark ? header : nullptr;
}

/// The same for the value at `index`.
inline HandleHeader* header_at(lua_State* lua, int index) {
    void* const userdata = lua_touserdata(lua, index);
    return userdata ? header_in(userdata, static_cast<std::size_t>(lua_rawlen(lua, index))) : nullptr;
}

/// Says what is there instead of `wanted`.
[[noreturn]] void throw_mismatch(lua_State* lua, int index, std::string_view wanted);

inline void* value_at(lua_State* lua, int index, const HandleType& wanted) {
    HandleHeader* const header = header_at(lua, index);
    for (const HandleType* type = header ? header->type : nullptr; type != nullptr; type = type->base) {
        if (type == &wanted) {
            return header + 1;
        }
    }
    throw_mismatch(lua, index, wanted.name);
}

/// Pushes the handle to `value`, made with `copy` unless there is one. True if it is new.
bool push_handle(lua_State* lua, const HandleType& type, const void* value,
                 void (*copy)(void* place, const void* value));

/// Makes the metatable of a type, with the table on top of the stack, which it pops, as its methods.
void register_handle_type(lua_State* lua, const HandleType& type);
/// Pushes the methods of a registered type.
void push_methods(lua_State* lua, const HandleType& type);

/// Names a part of something, which it looks up at each use.
template <class Part>
struct Borrowed {
    std::function<Part&()> get;
    Identity identity{};
    /// The scene that it belongs to, if any. It is only compared.
    const void* scene = nullptr;
};

}  // namespace tethys::script
