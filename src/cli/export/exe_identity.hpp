#pragma once

#include <string>

#include "cli/export/export.hpp"

namespace tethys::cli {

/// The program for Windows in `bytes`, with the game's icon, title and version as Explorer shows them. A C++
/// game's own resources stay, unless its settings say otherwise. `file` names it in errors.
std::string with_identity(std::string bytes, const std::string& file, const Game& game);

}  // namespace tethys::cli
