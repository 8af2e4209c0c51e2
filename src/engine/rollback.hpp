#pragma once

#include <deque>
#include <functional>

#include "engine/engine_state.hpp"

namespace tethys::detail {

/// Keeps what it takes to go back some cycles and run them again: a snapshot, and the tapes since.
class Rollback {
public:
    Rollback(EngineState& engine, std::size_t most_cycles) : engine_(engine), most_cycles_(most_cycles) {}

    /// Runs a cycle, and tapes it. False if it cannot be run again, as something has interrupted it. Going
    /// back then starts with the next.
    bool run(const std::function<void()>& cycle);

    /// How many it would go back.
    std::size_t cycles() const { return tapes_.size(); }

    /// Goes back, and runs them again. If that throws, the game is left wherever it was.
    void repeat();

private:
    EngineState& engine_;
    std::size_t most_cycles_;
    Snapshot base_;
    std::deque<Tape> tapes_;
    std::uint64_t interruptions_ = 0;
};

/// How the message of one begins.
inline constexpr std::string_view sync_failure = "the sync test failed";

/// What `--sync-test` and `--random-input` do. They last as long as the engine.
void start_sync_test(Engine& engine, int cycles);
void start_random_input(Engine& engine, std::uint64_t seed);

}  // namespace tethys::detail
