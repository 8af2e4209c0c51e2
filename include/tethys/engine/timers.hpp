#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include <tethys/core/time.hpp>
#include <tethys/core/tween.hpp>
#include <tethys/scene/sprite.hpp>

namespace tethys {

namespace detail {
class TimerQueue;
}

enum class TimerPhase : std::uint8_t {
    pre_cycle,   ///< Early in every cycle, before input.
    post_cycle,  ///< After each frame, so never while the window is minimised.
    step,  ///< Just before `fixed_update`, and so in the same step at any frame rate. Never in real time.
};

struct TimerOptions {
    TimerPhase phase = TimerPhase::pre_cycle;
    /// Runs on through a pause, and ignores the time scale.
    bool real_time = false;
};

struct TweenOptions {
    /// Runs on through a pause, and ignores the time scale.
    bool real_time = false;
    /// The tween ends when this sprite is removed, and plays nothing more.
    Sprite tied_to{};
};

/// Keeps a timer running, and cancels it when destroyed. Its own callback may do any of this.
class [[nodiscard]] Timer : public detail::Opaque<detail::RowOf<detail::TimerQueue>> {
public:
    Timer() = default;
    Timer(Timer&& other) noexcept : Opaque(std::exchange(other.inside_, {})) {}
    Timer& operator=(Timer&& other) noexcept;
    ~Timer() { cancel(); }

    void cancel() noexcept;

    /// Lets it run on without this handle, until it ends or the engine is disposed.
    void detach() noexcept { inside_ = {}; }

    /// A paused timer keeps the time that it had left.
    void set_paused(bool paused);

    /// True until it is cancelled or, if it does not repeat, has fired.
    bool active() const;

    /// Until it next fires, or for a tween until that ends. Zero if it is not active.
    Seconds time_left() const;

    /// For `Archive::field`.
    void transfer(Archive& archive);
};

/// Calls functions on the engine thread as time passes: in the order in which they fall due, and among
/// equals in the order in which they were made.
///
/// What a timer's function starts, or a tween as it ends, counts from the moment at which that fell due. So a
/// chain keeps time.
class Timers {
public:
    virtual ~Timers() = default;

    /// Never drifts: a late cycle delivers every tick that it missed, or after 100 ms of that leaves the
    /// rest to the next. `interval` is at least 0.1 ms.
    virtual Timer every(Seconds interval, std::function<void()> tick, TimerOptions options = {}) = 0;

    virtual Timer after(Seconds delay, std::function<void()> tick, TimerOptions options = {}) = 0;

    /// Plays its start at once, and the rest in fixed steps; or in real time, after each frame.
    virtual Timer run(const Tween& tween, TweenOptions options = {}) = 0;
};

}  // namespace tethys
