#pragma once

#include <tethys/core/log.hpp>

#include "engine/user_files.hpp"
#include "input/action_set.hpp"

namespace tethys::detail {

/// Reads the player's bindings from the user's folder, and until the result is destroyed writes them at each
/// change. Neither stops the game when it fails: the cause is logged.
Connection keep_player_bindings(ActionSet& actions, UserFiles& files, Log& log);

/// For when the game has added its actions. Such choices are kept, as it may add more later.
void warn_of_unknown_choices(const ActionSet& actions, const UserFiles& files, Log& log);

}  // namespace tethys::detail
