// How a save has the values of the engine that scripts hold.

#pragma once

#include <string_view>

#include <lua.hpp>

#include <tethys/core/archive.hpp>

namespace tethys::script {

/// Its type. Empty if the value at `index` is none that a save can have.
std::string_view savable_type_of(lua_State* lua, int index);

void write_handle(Archive& archive, lua_State* lua, int index);
/// Pushes it, or nil if the load does not know what it names.
void push_loaded_handle(Archive& archive, lua_State* lua, std::string_view type);

}  // namespace tethys::script
