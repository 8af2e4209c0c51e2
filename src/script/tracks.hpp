#pragma once

#include <cstddef>

#include <lua.hpp>

#include "core/track.hpp"

namespace tethys::script {

/// Adds the functions by which lua/tasks.lua keeps time to the table on top of the stack.
void add_track_natives(lua_State* lua);

/// Null unless a userdata of that size is the track of a timer, a tween or a wait.
detail::Track* track_in(void* userdata, std::size_t size);

detail::Track& push_track(lua_State* lua, const detail::Track& track);

}  // namespace tethys::script
