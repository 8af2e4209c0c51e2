#pragma once

#include <tethys/host/launch_options.hpp>

#include "debugger/dap/breakpoints.hpp"

namespace tethys::cli::dap {

/// What an editor has asked for. It outlasts reboots, and belongs to whichever thread owns the game.
struct Session {
    Channel channel;
    Breakpoints breakpoints;
    bool stops_at_errors = true;
    /// Why the game is to stop at its next line. Null if it is not.
    const char* stop_reason = nullptr;
    /// The editor wants the game to end.
    bool ending = false;
    bool disconnected = false;

    /// Answers a request that needs no game, and refuses any other.
    void answer(const Request& request);
    /// Nothing once the session is ending, as it also is after a signal.
    std::optional<Request> wait_for_request();

    void print(std::string_view text, std::string_view category);
};

/// Gives the options that `tethys run` would have for those flags, or throws.
using FlagReader = std::function<LaunchOptions(const std::vector<std::string>&)>;

/// Serves one editor, until it disconnects.
void serve(const FlagReader& read_flags);

}  // namespace tethys::cli::dap
