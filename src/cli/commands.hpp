#pragma once

#include <string>

#include <tethys/host/launch_options.hpp>

namespace tethys::cli {

/// Saves a picture of a whole map, framed as Tiled would.
void render_map(const std::string& map, const std::string& output);

/// Shows a map to pan and zoom over, and returns the exit status.
int view_map(const std::string& map, LaunchOptions options);

}  // namespace tethys::cli
