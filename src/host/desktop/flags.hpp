#pragma once

#include <optional>

#include <CLI/CLI.hpp>

#include "host/surroundings.hpp"

namespace tethys::detail {

/// Adds the flags that every game has. Parsing writes them to `options`.
void add_game_flags(CLI::App& command, LaunchOptions& options);
/// After those, for a game that can go online.
void add_online_flags(CLI::App& command, LaunchOptions& options);
/// Two of the first. It gives the second.
CLI::Option& add_sync_flags(CLI::App& command, std::optional<int>& sync_test,
                            std::optional<std::uint64_t>& random_input);

void add_renderer_flag(CLI::App& command, std::optional<Renderer>& renderer);
void require_png(CLI::Option& option);

/// Parses, and prints the help or a complaint if there is one. Gives the exit status in those cases.
std::optional<int> parse_flags(CLI::App& command, int argc, const char* const* argv);

}  // namespace tethys::detail
