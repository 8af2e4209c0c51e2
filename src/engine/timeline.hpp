#pragma once

#include <tethys/core/time.hpp>
#include <tethys/engine/configuration.hpp>

namespace tethys::detail {

/// One tick of that rate, rounded up so that a second of ticks is never short of a second.
Nanoseconds period_of(int rate);

/// Turns the clock's readings into fixed steps.
///
/// The simulation runs up to one step ahead of game time, so a frame always has two states to
/// interpolate between, and one that falls exactly on a step shows that step.
class Timeline {
public:
    struct Cycle {
        Nanoseconds real_elapsed;
        Nanoseconds game_elapsed;
        int steps;
        float interpolation;
    };

    explicit Timeline(const Configuration& config) : config_(config) {}

    double scale = 1.0;
    bool paused = false;
    /// Steps that have been asked for during a pause. A cycle runs one.
    int single_steps = 0;

    /// Counts from `now`, forgetting the time since the last cycle.
    void restart(Nanoseconds now) { now_ = now; }

    /// Gives the real time since the last cycle.
    Nanoseconds follow_clock(Nanoseconds now);
    Cycle advance_by(Nanoseconds real);

    void transfer(Archive& archive);

    /// When the clock will have moved game time on by this much. Far off while it stands still.
    Nanoseconds when_game_time_passes(Nanoseconds game_time) const;
    Nanoseconds next_step() const;
    /// When so many steps are owed that a cycle must not wait any longer for a frame.
    Nanoseconds steps_pile_up() const;

    /// The time of the latest cycle.
    Nanoseconds now() const { return now_; }
    Nanoseconds game_time() const { return game_time_; }
    Nanoseconds dropped() const { return dropped_; }
    Nanoseconds step() const { return period_of(config_.steps_per_second.get()); }

private:
    double speed() const { return paused ? 0.0 : scale; }

    const Configuration& config_;
    Nanoseconds now_{};
    Nanoseconds game_time_{};
    Nanoseconds dropped_{};
    /// How far the simulation is ahead: less than a step.
    Nanoseconds lead_{};
};

}  // namespace tethys::detail
