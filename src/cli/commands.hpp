#pragma once

#include <functional>
#include <string>
#include <vector>

#include <tethys/host/game_host.hpp>

namespace tethys::cli {

/// Saves a picture of a whole map, framed as Tiled would.
void render_file(const std::string& file, const std::string& output, Renderer renderer, bool with_text);

/// The last part of its real path.
std::string name_of_folder(const std::string& folder);

/// Makes a small game to start from, which is named after its folder.
void make_new_game(const std::string& folder, bool in_cpp);

/// Packs the Lua game or the update in `folder`, or a C++ game's assets, and gives the paths of its files. It
/// tells what it has left out, and what is wrong with the rest.
std::vector<std::string> pack_project(const std::string& folder, const std::string& output, bool in_cpp);

struct Export {
    /// That of a Lua game, or of a C++ game's assets. Empty if a C++ game has none.
    std::string folder;
    /// "linux", "linux-arm64", "web" or "windows".
    std::string platform;
    /// A zip if it is named like one, and otherwise a folder.
    std::string output;
    /// The folder of the prebuilt player, or empty for the one that came with this program.
    std::string player;
    /// A C++ game's program, which takes the player's place, and its template for a page.
    std::string program;
    std::string page;
};

/// That of a C++ game's program, without its folder or its ending.
std::string name_of_program(const Export& order);

/// Writes a source file that keeps the readers which a C++ game's assets do not need out of its page.
void write_absent_readers(const std::string& folder, const std::string& output);

void export_for_web(const Export& order);
void export_for_windows(const Export& order);
void export_for_linux(const Export& order);

/// Serves a web export to this computer's browsers, until it is interrupted. Port zero takes any.
void serve(const std::string& folder, int port);

/// Runs a relay at `[ADDRESS:]PORT`, until it is interrupted.
void relay(const std::string& address);

/// Lists every problem of those files, and of the maps and scripts in those folders. Returns the exit status.
int check_files(const std::vector<std::string>& paths);

/// The same for those files of a pack, which so may use nothing that it lacks. They are named as in `folder`.
void check_pack(const std::string& pack, const std::string& folder, const std::vector<std::string>& files);

/// Shows a scene to pan and zoom over, and returns the exit status.
int view_scene(const std::string& title, const std::function<Scene(Assets&)>& make_scene,
               LaunchOptions options);

/// What `make_stress_scene` accepts.
std::vector<std::string> projection_names();

/// One layer of `count` tiles, about a third wider than it is tall.
Scene make_stress_scene(int count, const std::string& projection);

}  // namespace tethys::cli
