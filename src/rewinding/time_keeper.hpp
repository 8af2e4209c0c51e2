#pragma once

#include "rewinding/past.hpp"

namespace tethys::detail {

/// What takes the engine's cycles over while the game is stopped in its past.
class CycleHolder {
public:
    virtual ~CycleHolder() = default;

    /// In the place of each cycle, which it is given. False if that is to be run and kept as usual.
    virtual bool take_cycle(const std::function<void()>& cycle) = 0;
};

/// Keeps the past of one engine, for the game's own rewinding and for the timeline.
class TimeKeeper {
public:
    /// Makes it the first time.
    static TimeKeeper& of(EngineState& engine);

    explicit TimeKeeper(EngineState& engine);

    Past past;
    /// Null unless there is a timeline.
    std::unique_ptr<CycleHolder> timeline;

    Nanoseconds available() const;
    void go_back(Nanoseconds length) { asked_for_ = asked_for_.value_or(Nanoseconds()) + length; }

    /// Runs that cycle from the present, and keeps it.
    void run_and_keep(const std::function<void()>& cycle);
    /// Makes the moment at which the game is its present. `devices` is an exact snapshot, with those of
    /// today.
    void go_on_from(std::size_t moment, const Snapshot& devices);
    /// A cycle that is played again cannot go back as well.
    void drop_request() { asked_for_.reset(); }

private:
    void run_cycle(const std::function<void()>& cycle);
    void rewind(std::size_t from, Nanoseconds length);

    EngineState& engine_;
    std::optional<Nanoseconds> asked_for_;
    /// The earliest time to which the game can go back. Nothing until a cycle has begun since it asked.
    std::optional<Nanoseconds> earliest_;
    /// The last moment before which a Lua test has run.
    std::size_t test_ran_at_ = 0;
};

}  // namespace tethys::detail
