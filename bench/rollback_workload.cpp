#include <chrono>
#include <stdexcept>

#include <tethys/script/script_host.hpp>
#include <tethys/testing/driver.hpp>

#include "engine/rollback.hpp"
#include "rewinding/time_keeper.hpp"
#include "workloads.hpp"

namespace bench {

namespace {

using namespace tethys;

constexpr int steps_back = 8;
constexpr int stretches = 100;

template <class Action>
double milliseconds_of(const Action& action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The first room, played at random. The window is hidden, so that a step draws no more than one that is run
/// again.
struct Dungeon : testing::Driven<ScriptHost> {
    Dungeon() : Driven({.folders = {TETHYS_BENCH "/../examples/dungeon"}, .arguments = {"play"}}) {
        advance(Seconds(2.0));
        set_hidden(true);
        detail::start_random_input(host().engine(), 1);
    }

    detail::EngineState& state = detail::EngineState::of(host().engine());
};

struct Means {
    double step = 0.0;
    double snapshot = 0.0;
    double rollback = 0.0;
};

/// After each eight steps, it goes back and runs those again.
Means play_dungeon() {
    Dungeon game;
    Means means;
    for (int done = 0, tried = 0; done < stretches; ++tried) {
        Snapshot snapshot;
        const double taking = milliseconds_of([&] { snapshot = game->engine().snapshot(); });
        // With room for one more, it takes no snapshot on its way.
        detail::Rollback rollback(game.state, steps_back + 1);
        double stepping = 0.0;
        int uninterrupted = 0;
        game.state.around_cycle = [&](const std::function<void()>& cycle) {
            uninterrupted += rollback.run([&] { stepping += milliseconds_of(cycle); }) ? 1 : 0;
        };
        game.advance_frames(steps_back);
        game.state.around_cycle = nullptr;
        const std::uint64_t hash = game->engine().state_hash();
        // A room that is loading interrupts it.
        if (uninterrupted == steps_back && rollback.cycles() == steps_back) {
            ++done;
            const auto parked = game->engine().park();
            means.rollback += milliseconds_of([&] { rollback.repeat(); }) / stretches;
            means.step += stepping / (stretches * steps_back);
            means.snapshot += taking / stretches;
        }
        if (game->engine().state_hash() != hash || tried > 2 * stretches) {
            throw std::runtime_error("the dungeon does not go back eight steps and come to the same state");
        }
    }
    return means;
}

std::vector<Time> measure_rollback(Effort effort) {
    Means best = play_dungeon();
    for (int round = 1; round < effort.rounds; ++round) {
        const Means next = play_dungeon();
        best = {std::min(best.step, next.step), std::min(best.snapshot, next.snapshot),
                std::min(best.rollback, next.rollback)};
    }
    return {{"tethys", best.rollback}, {"step", best.step}, {"snapshot", best.snapshot}};
}

/// The milliseconds of a mean step of a minute.
double play_minute(Dungeon& game) {
    constexpr int fights = 6;
    constexpr int steps = 600;
    game->input().actions().rebind("pause", {});
    double sum = 0.0;
    for (int fight = 0; fight < fights; ++fight) {
        // Or it would spend most of the minute in a menu.
        game->objects().post("main", {"new_game"});
        game->objects().post(
            "main",
            {"travel", Properties({{"room", std::string("cistern")}, {"entry", std::string("from_hall")}})});
        sum += milliseconds_of([&] { game.advance_frames(steps); });
    }
    return sum / (fights * steps);
}

std::vector<Time> measure_history(Effort effort) {
    double step = 1e9;
    double keeping = 1e9;
    std::vector<double> seeks(100, 1e9);
    std::size_t bytes = 0;
    for (int round = 0; round < effort.rounds; ++round) {
        Dungeon plain;
        plain.set_hidden(false);
        // The second minute, in which the past is full and reuses its memory.
        play_minute(plain);
        step = std::min(step, play_minute(plain));
        Dungeon game;
        game.set_hidden(false);
        game->rewind().keep(Seconds(60.0));
        play_minute(game);
        keeping = std::min(keeping, play_minute(game));
        if (game->engine().state_hash() != plain->engine().state_hash()) {
            throw std::runtime_error("keeping the dungeon's past changes its course");
        }
        const auto parked = game->engine().park();
        detail::Past& past = detail::TimeKeeper::of(game.state).past;
        bytes = past.bytes();
        // Far apart, and at each distance from a snapshot.
        for (std::size_t index = 0; index < seeks.size(); ++index) {
            const std::size_t moment = past.first() + index * 1237 % (past.last() - past.first());
            seeks[index] = std::min(seeks[index], milliseconds_of([&] { past.seek(moment); }));
            if (game->engine().step_count() != past[moment].step) {
                throw std::runtime_error("a moment of the dungeon's past is not reached");
            }
        }
    }
    return {{"tethys", std::ranges::max(seeks)},
            {"step", step},
            {"step_kept", keeping},
            {"megabytes", static_cast<double>(bytes) / 1e6}};
}

}  // namespace

Workload history_workload() { return {"history", measure_history}; }

Workload rollback_workload() { return {"rollback", measure_rollback}; }

}  // namespace bench
