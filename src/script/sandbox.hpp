#pragma once

#include <lua.hpp>

namespace tethys::script {

/// Opens those parts of Lua's library that reach nothing outside the game, and makes them repeat exactly.
void open_sandbox(lua_State* lua);

}  // namespace tethys::script
