#pragma once

#include <functional>
#include <string>
#include <vector>

#include <tethys/host/game_host.hpp>

namespace tethys::cli {

/// Saves a picture of a whole map, framed as Tiled would.
void render_map(const std::string& map, const std::string& output, Renderer renderer, bool with_text);

/// The last part of its real path.
std::string name_of_folder(const std::string& folder);

/// Packs the Lua game, or the update, in `folder`, and gives the number of its files.
std::size_t pack_project(const std::string& folder, const std::string& output);

/// Makes a page of the Lua game in `folder`: a zip if `output` is named like one, and otherwise a folder.
/// `player` is the folder of the prebuilt player, or empty for the one that came with this program.
void export_for_web(const std::string& folder, const std::string& output, const std::string& player);

/// Lists every problem of those files, and of the maps and scripts in those folders. Returns the exit status.
int check_files(const std::vector<std::string>& paths);

/// Shows a scene to pan and zoom over, and returns the exit status.
int view_scene(const std::string& title, const std::function<Scene(Assets&)>& make_scene,
               LaunchOptions options);

/// What `make_stress_scene` accepts.
std::vector<std::string> projection_names();

/// One layer of `count` tiles, about a third wider than it is tall.
Scene make_stress_scene(int count, const std::string& projection);

}  // namespace tethys::cli
