#pragma once

#include <cstdint>
#include <optional>

#include <tethys/core/signal.hpp>
#include <tethys/core/state_hash.hpp>
#include <tethys/core/time.hpp>

namespace tethys {

/// How many cycles and frames there were in a stretch of time.
struct CpsSample {
    std::int64_t cycles = 0;
    std::int64_t frames = 0;
    Seconds elapsed{};
    double cycles_per_second = 0.0;
    double frames_per_second = 0.0;
    /// The frames that were shown through OpenGL. Nothing if no surface uses it.
    std::optional<double> gpu_fps{};
};

/// What an engine announces, in the order in which it happens. docs/lifecycle.md gives the threads.
struct EngineEvents {
    EngineEvents();
    EngineEvents(const EngineEvents&) = delete;
    EngineEvents& operator=(const EngineEvents&) = delete;
    ~EngineEvents();

    Signal<> pre_initialization;
    Signal<> post_initialization;
    Signal<> initialization_complete;

    Signal<> before_background_tasks_execute;
    /// Each fixed step, with its length.
    Signal<Seconds> fixed_update;
    /// Whenever the state hash is taken, which in a recording or a replay is after each step.
    Signal<StateHash&> hash_state;
    /// Each cycle, with the game time since the last.
    Signal<Seconds> update;
    Signal<> after_background_tasks_execute;

    Signal<> before_frame_render;
    Signal<> after_frame_render;

    [[deprecated("GOND0001: use Engine::profiler")]] Signal<const CpsSample&> cps_calculated;

    /// The game is about to quit or reboot, and is still whole: the last chance for `save_game`. A failure
    /// skips it.
    Signal<> ending;
    Signal<> disposing;
    Signal<> disposed;
};

}  // namespace tethys
