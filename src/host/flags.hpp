#pragma once

#include <optional>

#include <tethys/host/launch_options.hpp>

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's name
class App;
class Option;
}  // namespace CLI

namespace tethys::detail {

inline constexpr int error_status = 1;
inline constexpr int usage_status = 2;
inline constexpr int check_status = 3;

/// Adds the flags that every game has. Parsing writes them to `options`.
void add_game_flags(CLI::App& command, LaunchOptions& options);

void add_renderer_flag(CLI::App& command, std::optional<Renderer>& renderer);
void require_png(CLI::Option& option);

/// Parses, and prints the help or a complaint if there is one. Gives the exit status in those cases.
std::optional<int> parse_flags(CLI::App& command, int argc, const char* const* argv);

/// Reads a game's command line into `options`. Gives the exit status if the game is not to run.
std::optional<int> read_game_command_line(int argc, const char* const* argv, LaunchOptions& options);

}  // namespace tethys::detail
