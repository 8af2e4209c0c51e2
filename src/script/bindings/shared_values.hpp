#pragma once

#include "script/bindings/types.hpp"

namespace tethys::script {

/// A copy, in `lua`, of the `self` of a script in another game, or of one field of that. Nil if there is
/// none. No code of that game runs, and nothing of it changes.
Ref read_from_game(lua_State* lua, const GameHost* game, const std::optional<std::string>& field,
                   const std::optional<std::string>& object);

/// Grows the stack of a shared game alike on all machines, so that reading it never has to on one.
void make_room_for_readers(const GameHost& game);

}  // namespace tethys::script
