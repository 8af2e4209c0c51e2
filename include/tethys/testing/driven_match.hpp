// Plays an online match from a test, with all its machines in one process and on one virtual clock.

#pragma once

#include <memory>
#include <string>

#include <tethys/host/app.hpp>
#include <tethys/testing/driver.hpp>

namespace tethys::testing {

struct DrivenMatchOptions {
    /// From 2 to 8.
    int players = 2;
    /// Their machines come after those of the players.
    int spectators = 0;
    /// As `--net-faults`, for every machine. The same options always give the same run.
    std::string faults{};
    /// Makes each machine's own side. By default that is a plain `GameHost`.
    App::GameFactory make_side{};
    /// For every machine. Each one's `random_input` is that seed plus its index.
    Options machine{};
};

/// A desync, or any other end of the match but `finish`, is thrown by whichever call was advancing it.
class DrivenMatch {
public:
    /// Runs until the match has started.
    explicit DrivenMatch(const App::GameFactory& make_game, const DrivenMatchOptions& options = {});
    DrivenMatch(const DrivenMatch&) = delete;
    DrivenMatch& operator=(const DrivenMatch&) = delete;
    ~DrivenMatch();

    /// The own side of one machine, with its devices and its screen. The first is the host's, and each has
    /// the player of its index. Advancing one advances all.
    Driver& machine(int index) const;
    /// The shared game as that machine shows it, which may be on a guess.
    const GameHost& game(int index) const;

    /// Cuts a guest's machine off without a word, or gives it its network back.
    void set_connected(int index, bool connected);

    /// Ends the match a moment from now, and runs until all connected machines have confirmed that same step.
    /// Their games can still be read.
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tethys::testing
