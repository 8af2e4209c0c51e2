#pragma once

#include <deque>
#include <set>

#include "engine/engine_state.hpp"

namespace tethys::detail {

/// The cycles that a game has run: a snapshot now and then, and the tape of each.
///
/// A moment is the state between two cycles. Any is reached from the snapshot before it, by running cycles
/// again.
class Past {
public:
    /// A snapshot is taken once running the cycles since the last again would take as long as so many usual
    /// ones; and at the latest after the second number of them.
    static constexpr int cost_between_snapshots = 70;
    static constexpr std::size_t cycles_between_snapshots = 150;

    /// Why a moment has a snapshot.
    enum class Purpose : std::uint8_t {
        needed,
        /// It makes the moments near the last that was sought quick to reach, and goes when another is
        /// sought.
        landing,
        /// It is late in a pause, and gives way to a later one.
        pause,
    };

    struct Moment {
        /// The game time that has passed in all before it, which no load sets back.
        Nanoseconds time{};
        std::int64_t step = 0;
        Snapshot snapshot{};
        Purpose purpose = Purpose::needed;
        /// How many jobs had been submitted by then.
        std::uint64_t jobs = 0;
        /// The packed tape of the cycle that follows.
        std::string tape{};
    };

    explicit Past(EngineState& engine) : engine_(engine) {}

    /// Moments are numbered from the first that was ever kept. `last` is the present, unless the game has
    /// gone back.
    std::size_t first() const { return dropped_; }
    std::size_t last() const { return dropped_ + moments_.size() - 1; }
    /// Roughly, what it takes of memory.
    std::size_t bytes() const;
    bool empty() const { return moments_.empty(); }
    const Moment& operator[](std::size_t number) const { return moments_[number - dropped_]; }
    /// The last that is no later than `time`, or else the first.
    std::size_t moment_at(Nanoseconds time) const;

    /// Runs the cycle that follows that moment, at which the game must be, and keeps it in the place of any
    /// other.
    void record(std::size_t number, const std::function<void()>& cycle);
    /// For the moment at which the game is, so that it can be reached again.
    void take_snapshot_if_due(std::size_t number);
    /// Adds the present, with a snapshot if it needs one, so that the game can leave it and come back.
    void mark_present();

    /// Puts the game at that moment, with the devices and the settings of then. Nothing is heard until the
    /// channels are rejoined.
    void seek(std::size_t number);
    /// The same from the moment before, at which the game must be.
    void step_to(std::size_t number);

    /// The game has been changed at that moment, so the snapshots of later ones no longer follow from it.
    void note_change(std::size_t number);
    void clear();
    void forget_after(std::size_t number);
    /// Forgets what is not needed to reach `time`; and more, while it takes over `most_bytes`, up to
    /// `needed`.
    void forget_before(Nanoseconds time, std::size_t most_bytes, Nanoseconds needed);

private:
    Moment& at(std::size_t number) { return moments_[number - dropped_]; }
    void set_snapshot(std::size_t number, Snapshot snapshot, Purpose purpose = Purpose::needed);
    void take_snapshot(std::size_t number, Purpose purpose = Purpose::needed);
    void rerun(std::size_t from);

    EngineState& engine_;
    std::deque<Moment> moments_;
    std::size_t dropped_ = 0;
    std::size_t bytes_ = 0;
    std::size_t last_sought_ = 0;
    /// The numbers of those that have snapshots.
    std::set<std::size_t> with_snapshots_;
    /// As the last cycle began.
    std::uint64_t interruptions_ = 0;
    /// The real time that cycles usually take, and that those since the last snapshot would take again.
    Nanoseconds usual_cost_{};
    Nanoseconds cost_since_snapshot_{};
    Tape tape_;
};

}  // namespace tethys::detail
