#include <chrono>
#include <stdexcept>

#include <tethys/script/script_host.hpp>
#include <tethys/testing/driver.hpp>

#include "engine/rollback.hpp"
#include "workloads.hpp"

namespace bench {

namespace {

using namespace tethys;

constexpr int steps_back = 8;
constexpr int steps_played = 300;

template <class Action>
double milliseconds_of(const Action& action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Plays the first room at random, and gives the mean times of a step and of the rollback that follows it.
/// The window is hidden, so that a step draws no more than one that is run again.
std::pair<double, double> play_dungeon(bool rolling_back) {
    testing::Driven<ScriptHost> game({.folders = {TETHYS_BENCH "/../examples/dungeon"}, .arguments = {"play"}});
    game.advance(Seconds(2.0));
    game.set_hidden(true);
    detail::EngineState& state = detail::EngineState::of(game->engine());
    detail::start_random_input(game->engine(), 1);
    detail::Rollback rollback(state, steps_back);
    double stepping = 0.0;
    double repeating = 0.0;
    int repeats = 0;
    state.around_cycle = [&](const std::function<void()>& cycle) {
        if (!rolling_back) {
            stepping += milliseconds_of(cycle);
        } else if (rollback.run(cycle)) {
            const bool whole = rollback.cycles() == steps_back;
            const double time = milliseconds_of([&] { rollback.repeat(); });
            repeating += whole ? time : 0.0;
            repeats += whole ? 1 : 0;
        }
    };
    game.advance_frames(steps_played);
    state.around_cycle = nullptr;
    if (rolling_back && repeats < steps_played / 2) {
        throw std::runtime_error("the dungeon has seldom gone back");
    }
    return {stepping / steps_played, repeating / std::max(repeats, 1)};
}

std::vector<Time> measure_rollback(Effort effort) {
    std::vector<Time> best{{"tethys", 1e9}, {"step", 1e9}};
    for (int round = 0; round < effort.rounds; ++round) {
        best[0].milliseconds = std::min(best[0].milliseconds, play_dungeon(true).second);
        best[1].milliseconds = std::min(best[1].milliseconds, play_dungeon(false).first);
    }
    return best;
}

}  // namespace

Workload rollback_workload() { return {"rollback", measure_rollback}; }

}  // namespace bench
