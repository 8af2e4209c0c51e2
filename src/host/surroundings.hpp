// What differs between running as a program and running in a page.

#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include <tethys/host/app.hpp>

namespace tethys::detail {

inline constexpr int error_status = 1;
inline constexpr int usage_status = 2;
inline constexpr int check_status = 3;

/// Reads a game's command line, or its page's address, into `options`. Gives the exit status if the game is
/// not to run.
std::optional<int> read_game_command_line(int argc, const char* const* argv, LaunchOptions& options,
                                          std::span<const GameFlag> own_flags = {});

/// Has `options` keep a transcript if a tool will show one. Gives what tells that of the game's failure.
std::function<void(std::string_view)> keep_transcript(LaunchOptions& options);

/// Lives for a whole run, and adds to `options` what the engines of that need.
class Surroundings {
public:
    explicit Surroundings(LaunchOptions& options);
    Surroundings(const Surroundings&) = delete;
    Surroundings& operator=(const Surroundings&) = delete;
    ~Surroundings();

    /// True once the system has asked the game to end.
    static bool interrupted();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Calls `turn` until that gives the exit status. In a page it does so for each animation frame, and never
/// returns.
int take_turns(const std::function<std::optional<int>()>& turn);

}  // namespace tethys::detail
