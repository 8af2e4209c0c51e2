#pragma once

#include <string>
#include <string_view>

#include <lua.hpp>

#include <tethys/assets/mounts.hpp>

namespace tethys::script {

/// Adds to the table on top of the stack what the engine's own Lua, in the folder `lua`, knows as `native`.
void add_natives(lua_State* lua);

/// One spelling for each file, so that it is run once.
std::string as_on_disk(const Mounts& mounts, std::string_view path);

}  // namespace tethys::script
