#pragma once

#include <array>
#include <memory>
#include <optional>
#include <set>
#include <tuple>

#include <tethys/engine/timers.hpp>

#include "core/save_tree.hpp"
#include "core/table.hpp"
#include "world/saved_system.hpp"

namespace tethys::detail {

struct Journal;

/// A timer, or a tween that is playing. Its times are whole nanoseconds on the clock of its lane, so that it
/// never drifts and costs nothing while it waits.
struct TimerRow {
    /// That of its phase and its kind of time.
    std::size_t lane = 0;
    /// A paused one is due never.
    Nanoseconds due{};
    /// Timers are numbered as they are made.
    std::uint64_t number = 0;
    /// Zero if it fires once.
    Nanoseconds interval{};
    std::optional<Nanoseconds> left_when_paused{};
    /// A tween fires whenever its time has moved, and this is how far that has in all.
    Nanoseconds played{};
    Sprite tied_to{};
    Origin origin{};

    /// It has one of these two.
    std::shared_ptr<const std::function<void()>> tick{};
    std::optional<Tween> tween{};
};

/// The engine's side of `Timers`.
class TimerQueue final : public Timers, public std::enable_shared_from_this<TimerQueue> {
public:
    Timer every(Seconds interval, std::function<void()> tick, TimerOptions options) override;
    Timer after(Seconds delay, std::function<void()> tick, TimerOptions options) override;
    Timer run(const Tween& tween, TweenOptions options) override;

    /// What a `Timer` does. They take any id.
    void cancel(Id id);
    void set_paused(Id id, bool paused);
    bool is_active(Id id) const;
    Nanoseconds time_left(Id id) const;

    void advance(Nanoseconds game_elapsed, Nanoseconds real_elapsed);
    void fire(TimerPhase phase, const Clock& clock, const Journal& journal);
    void fire_step(Nanoseconds step);

    /// The time until the next pre-cycle timer of that kind, up to an hour.
    Nanoseconds time_to_next(bool real_time) const;

    void clear();

    // timer_transfer.cpp

    void transfer(Archive& archive);
    /// From the oldest on, with their numbers as their serials.
    std::vector<Listed> list();
    std::uint64_t number_of(Id id) const { return is_active(id) ? rows_[id].number : 0; }
    /// Whether that one is of the kind that was saved there.
    bool is_like(Id id, const SaveNode& saved) const;
    bool keeps_real_time(Id id) const { return rows_[id].lane % 2 == 1; }
    /// For a load: reads its progress, if the archive has that, and gives it its place among the others.
    void load(Archive& archive, const Listed& as);
    /// A load goes on counting from there.
    void count_from(std::uint64_t made) { made_ = made; }

private:
    /// The timers of one phase and one kind of time.
    struct Lane {
        Nanoseconds now{};
        /// It is derived from the rows. The slots go by when they are due, and then by their numbers.
        std::set<std::tuple<Nanoseconds, std::uint64_t, std::uint32_t>> order;

        bool has_due() const { return !order.empty() && std::get<0>(*order.begin()) <= now; }
    };

    /// How long ago the timer that is firing fell due.
    struct Lateness {
        Nanoseconds time{};
        bool real_time = false;
    };

    static std::size_t lane_of(TimerOptions options);
    Timer add(Nanoseconds delay, TimerOptions options, TimerRow row);
    void reschedule(Id id, Nanoseconds due);

    void describe(Archive& archive, TimerRow& row) const;
    void fire_next(Lane& lane, bool real_time);
    void play_tween(Id id);
    /// How much of `length` has passed already, for something that starts now.
    Nanoseconds head_start(Nanoseconds length, bool real_time) const;

    Table<TimerRow> rows_;
    std::array<Lane, 5> lanes_;
    std::uint64_t made_ = 0;
    Lateness late_;
};

}  // namespace tethys::detail
