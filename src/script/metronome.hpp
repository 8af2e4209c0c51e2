#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include <tethys/core/time.hpp>

#include "core/steady_wait.hpp"
#include "interpreter/interpreter.hpp"

namespace tethys::script {

/// Interrupts scripts at a steady beat, from a thread of its own. A page has none, so there the interrupts
/// come by counting, and look at the clock.
class Metronome {
public:
    explicit Metronome(const interpreter::Interpreter& interpreter) : interpreter_(interpreter) {}
    Metronome(const Metronome&) = delete;
    Metronome& operator=(const Metronome&) = delete;
    ~Metronome() { stop(); }

    /// Around each outermost callback. A `period` of zero is no beat.
    void enter(Nanoseconds period);
    void leave();

    /// In an interrupt: the time of the beats that have fallen in callbacks since the last. It may be zero.
    Nanoseconds take_time();

    /// No beat writes into the interpreter while the result lasts. One that was due may come after `leave`.
    [[nodiscard]] std::unique_lock<std::mutex> hold() { return std::unique_lock(mutex_); }

    /// For good.
    void stop();

private:
    void beat();
    void count_time_in_page();

    const interpreter::Interpreter& interpreter_;
    const SteadyClock clock_;
    std::atomic<bool> inside_ = false;
    std::atomic<Nanoseconds::rep> time_ = 0;
    Nanoseconds counted_until_{};

    /// The thread reads these two under the lock.
    std::mutex mutex_;
    Nanoseconds period_{};
    bool stopped_ = false;
    detail::SteadyCondition changed_;
    std::thread thread_;
};

}  // namespace tethys::script
