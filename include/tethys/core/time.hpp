#pragma once

#include <atomic>
#include <chrono>

namespace tethys {

/// Time as game code uses it. `100ms` and `2s` convert to it.
using Seconds = std::chrono::duration<double>;

/// Time as the engine counts it: whole ticks, so that sums never drift.
using Nanoseconds = std::chrono::nanoseconds;

constexpr double to_milliseconds(Nanoseconds time) { return static_cast<double>(time.count()) / 1e6; }

/// Where an engine gets its time from.
class Clock {
public:
    virtual ~Clock() = default;

    /// The time since an arbitrary start. It never goes back, and any thread may ask.
    virtual Nanoseconds now() const = 0;
};

/// Real time.
class SteadyClock final : public Clock {
public:
    Nanoseconds now() const override { return std::chrono::steady_clock::now().time_since_epoch(); }
};

/// Virtual time, which stands still until it is advanced.
class ManualClock final : public Clock {
public:
    Nanoseconds now() const override { return Nanoseconds(ticks_); }
    void advance(Nanoseconds time) { ticks_ += time.count(); }

private:
    std::atomic<Nanoseconds::rep> ticks_ = 0;
};

}  // namespace tethys
