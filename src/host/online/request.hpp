// What passes between an app and the match that one of its games asks for.

#pragma once

#include <tethys/host/app.hpp>

#include "net/transport.hpp"

namespace tethys::detail {

class Match;

struct MatchRequest {
    MatchOptions options;
    bool hosts = false;
    /// A failure of the match then ends the program, as there is no menu to go back to.
    bool by_flags = false;
};

/// Throws if its options cannot be right.
void check_request(const MatchRequest& request);

/// It outlasts reboots.
struct OnlineLink {
    bool is_possible = true;
    /// For a request that has none of its own.
    std::string faults;
    /// What the next reboot starts, in place of the game alone.
    std::optional<MatchRequest> next;
    /// The one that is under way.
    Match* match = nullptr;
    /// Those that a script has mounted, which outlast the reboot into a match: their files and priorities.
    std::vector<std::pair<std::string, int>> packs;

    void request(MatchRequest wanted) {
        if (!is_possible) {
            throw Error(ErrorCode::unsupported,
                        "this page cannot go online: its game must call App::set_local_side for that");
        }
        wanted.options.faults = wanted.options.faults.empty() ? faults : wanted.options.faults;
        next = std::move(wanted);
    }
};

struct MatchSetup {
    MatchRequest request;
    App::GameFactory make_game;
    HostOptions game_options;
    std::optional<std::int64_t> last_step{};

    /// These two are for tests, in place of real time and of the request's address.
    const Clock* clock = nullptr;
    std::function<std::unique_ptr<net::Transport>()> open_transport{};
};

/// Makes `side`, whose engine has just been made and has its link, one machine of a match.
void add_match(GameHost& side, MatchSetup setup);

}  // namespace tethys::detail
