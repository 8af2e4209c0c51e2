#pragma once

#include <tethys/host/launch_options.hpp>

#include "script/project.hpp"

namespace tethys::cli {

/// Gives the tools of a game that is run with `options`: the console, unless it is headless.
std::vector<script::ProjectState::ToolMaker> console_for(LaunchOptions& options);

}  // namespace tethys::cli
