#include "engine/rollback.hpp"

#include <fmt/core.h>

#include "audio/mixer.hpp"
#include "core/assigned.hpp"
#include "core/checks.hpp"
#include "core/muted_streams.hpp"
#include "input/random_player.hpp"

namespace tethys::detail {

bool Rollback::run(const std::function<void()>& cycle) {
    if (const std::uint64_t count = engine_.count_interruptions();
        std::exchange(interruptions_, count) != count || !base_) {
        tapes_.clear();
        base_ = engine_.whole_history().take(Extent::exact);
    }
    const Assigned taping(engine_.journal->tape, &tapes_.emplace_back());
    cycle();
    // A restore that the cycle has asked for is an interruption too.
    engine_.serve_between_cycles();
    return engine_.count_interruptions() == interruptions_ && !engine_.halted;
}

void Rollback::repeat() {
    const bool moves_on = tapes_.size() >= most_cycles_;
    Snapshot next_base = base_;
    engine_.whole_history().restore(base_);
    for (Tape& tape : tapes_) {
        engine_.rerun_cycle(tape);
        engine_.serve_between_cycles();
        if (moves_on && &tape == &tapes_.front()) {
            next_base = engine_.whole_history().take(Extent::exact);
        }
    }
    inside_of(engine_.audio)->rejoin_channels();
    base_ = next_base;
    if (moves_on) {
        tapes_.pop_front();
    }
}

namespace {

/// After each cycle, runs the last few again and compares.
class SyncTest {
public:
    SyncTest(EngineState& engine, int cycles) : engine_(engine), rollback_(engine, cycles) {}

    void run(const std::function<void()>& cycle) {
        if (!rollback_.run(cycle)) {
            return;
        }
        const Snapshot first = engine_.whole_history().take(Extent::exact);
        const std::string place = fmt::format("{} at step {}", sync_failure, engine_.step_count);
        const std::size_t count = rollback_.cycles();
        if (const std::optional<std::string> fault = repeat_and_compare(first)) {
            engine_.whole_history().restore(first);
            inside_of(engine_.audio)->rejoin_channels();
            throw Error(ErrorCode::check_failed, fmt::format("{}, when it went back {} cycle{}: {}", place,
                                                             count, count == 1 ? "" : "s", *fault));
        }
    }

private:
    struct Hashes {
        std::uint64_t state;
        std::uint64_t positions;
    };

    Hashes take_hashes() const {
        // The game's handlers are not to be heard more often than without the test.
        const Rerun unheard;
        return {engine_.whole_history().hash(), engine_.hash_positions()};
    }

    std::optional<std::string> repeat_and_compare(const Snapshot& first) {
        constexpr std::string_view advice = "Something that the game reads is in no snapshot";
        engine_.log.flush();
        const MutedStreams muted;
        const Hashes before = take_hashes();
        try {
            rollback_.repeat();
        } catch (...) {
            return fmt::format("only the second run failed. {}. The failure was: {}", advice,
                               describe(std::current_exception()));
        }
        const Hashes after = take_hashes();
        if (const auto found =
                after.state != before.state ? engine_.whole_history().compare_with(first) : std::nullopt) {
            return fmt::format("{} was {}, and the second time is {}. {}", found->field, found->first,
                               found->second, advice);
        }
        if (after.state != before.state) {
            return "the state hash differs, and no field does. Does a transfer function change what it "
                   "names?";
        }
        if (after.positions != before.positions) {
            return fmt::format(
                "the hash with what hash_state adds was {:016x}, and the second time is {:016x}. {}",
                before.positions, after.positions, advice);
        }
        return std::nullopt;
    }

    EngineState& engine_;
    Rollback rollback_;
};

}  // namespace

void start_sync_test(Engine& engine, int cycles) {
    EngineState& state = EngineState::of(engine);
    require_in_range(cycles, 1, 1000, "the cycles that a sync test goes back");
    state.around_cycle = [test = std::make_shared<SyncTest>(state, cycles)](
                             const std::function<void()>& cycle) { test->run(cycle); };
}

void start_random_input(Engine& engine, std::uint64_t seed) {
    EngineState& state = EngineState::of(engine);
    state.add_input = [&state, player = RandomPlayer(seed),
                       patient = state.lockstep](InputReports& reports) mutable {
        // So that a seed gives one run. Work that may never end is waited for only once.
        patient = patient && state.jobs.finish_work(std::chrono::seconds(5));
        const Size display = state.surfaces.empty() ? Size{} : state.surfaces.front()->display.size;
        player.play(InputState::of(state.input), display, reports);
    };
}

}  // namespace tethys::detail
