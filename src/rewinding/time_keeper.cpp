#include "rewinding/time_keeper.hpp"

#include <tethys/rewinding/rewind.hpp>

#include "core/checks.hpp"
#include "core/track.hpp"

namespace tethys {

namespace detail {

using namespace std::chrono_literals;

TimeKeeper& TimeKeeper::of(EngineState& engine) {
    if (!engine.past) {
        engine.past = std::make_shared<TimeKeeper>(engine);
    }
    return *static_cast<TimeKeeper*>(engine.past.get());
}

namespace {

[[maybe_unused]] const bool offered_to_loads =
    (SaveKeeping::start_rewinding = [](EngineState& engine) { TimeKeeper::of(engine); }) != nullptr;

}  // namespace

TimeKeeper::TimeKeeper(EngineState& engine) : past(engine), engine_(engine) {
    engine.keep_cycle = [this](const std::function<void()>& cycle) { run_cycle(cycle); };
}

Nanoseconds TimeKeeper::available() const {
    return earliest_ && !engine_.save_keeping.has_loaded ? std::max(past[past.last()].time - *earliest_, 0ns)
                                                         : 0ns;
}

void TimeKeeper::run_cycle(const std::function<void()>& cycle) {
    if (timeline && timeline->take_cycle(cycle)) {
        return;
    }
    if ((engine_.rewind_length > 0ns && !engine_.sharing.online) || timeline) {
        run_and_keep(cycle);
        return;
    }
    past.clear();
    earliest_.reset();
    cycle();
    drop_request();
}

void TimeKeeper::run_and_keep(const std::function<void()>& cycle) {
    constexpr Nanoseconds on_a_timeline = 60s;
    constexpr std::size_t bytes_on_a_timeline = std::size_t{512} << 20U;

    past.mark_present();
    const std::size_t start = past.last();
    const Nanoseconds now = past[start].time;
    test_ran_at_ = std::exchange(engine_.test_has_run, false) ? start : std::min(test_ran_at_, start);
    // A load has left another run behind, and no rewind goes back into that.
    earliest_ = std::exchange(engine_.save_keeping.has_loaded, false) ? now : earliest_;
    earliest_ = engine_.rewind_length > 0ns
                    ? std::optional(std::max(earliest_.value_or(now), now - engine_.rewind_length))
                    : std::nullopt;
    const Nanoseconds needed = earliest_.value_or(now);
    past.forget_before(timeline ? std::min(now - on_a_timeline, needed) : needed, bytes_on_a_timeline,
                       needed);
    past.record(start, cycle);
    if (const std::optional<Nanoseconds> length = std::exchange(asked_for_, {});
        length && earliest_ && !engine_.halted && !engine_.save_keeping.has_loaded) {
        rewind(start, *length);
    }
}

void TimeKeeper::rewind(std::size_t from, Nanoseconds length) {
    const Nanoseconds now = past[from].time;
    const Nanoseconds wanted = now - length + std::chrono::round<Nanoseconds>(time_tolerance);
    const std::size_t moment = std::min(past.moment_at(std::max(wanted, earliest_.value_or(now))), from);
    if (moment < test_ran_at_) {
        engine_.engine.fail(std::make_exception_ptr(
            Error(ErrorCode::invalid_state,
                  "a rewind would take the test itself back, as that shares the game's memory; have the game "
                  "run and go back within one call of `game`, as with a timer")));
        return;
    }
    const Snapshot present = engine_.whole_history().take(Extent::exact);
    past.seek(moment);
    drop_request();
    go_on_from(moment, present);
    engine_.rewound.emit(now - past[moment].time);
}

void TimeKeeper::go_on_from(std::size_t moment, const Snapshot& devices) {
    History& history = engine_.whole_history();
    const Snapshot then = history.take(Extent::game);
    history.restore(devices);
    history.restore(then);
    engine_.jobs_before_snapshot = past[moment].jobs;
    engine_.save_keeping.has_loaded = false;
    past.forget_after(moment);
    earliest_ = earliest_ ? std::optional(std::min(*earliest_, past[moment].time)) : std::nullopt;
    engine_.rejoin_surroundings();
}

}  // namespace detail

using detail::EngineState;
using detail::TimeKeeper;

void Rewind::keep(Seconds length) const {
    detail::require_in_range(length.count(), 0.0, 3600.0, "the seconds that are kept for rewinding");
    if (!detail::Rerun::is_on()) {
        TimeKeeper::of(EngineState::of(*inside_));
        EngineState::of(*inside_).rewind_length = std::chrono::round<Nanoseconds>(length);
    }
}

Seconds Rewind::available() const {
    EngineState& engine = EngineState::of(*inside_);
    Seconds length =
        engine.past && !engine.sharing.online ? TimeKeeper::of(engine).available() : Nanoseconds();
    engine.journal->exchange_with_tape(detail::Tape::length_of_past, length);
    return length;
}

void Rewind::go_back(Seconds length) const {
    EngineState& engine = EngineState::of(*inside_);
    detail::require_in_range(length.count(), 0.0, 1e9, "the seconds to go back");
    if (engine.sharing.online) {
        return;
    }
    if (engine.rewind_length == Nanoseconds()) {
        throw Error(ErrorCode::invalid_state, "the game keeps no past to go back to: call keep first");
    }
    if (!detail::Rerun::is_on()) {
        TimeKeeper::of(engine).go_back(std::chrono::round<Nanoseconds>(std::min(length, Seconds(3600.0))));
    }
}

Properties& Rewind::outside_time() const { return EngineState::of(*inside_).outside_time; }
Signal<Seconds>& Rewind::rewound() const { return EngineState::of(*inside_).rewound; }

}  // namespace tethys
