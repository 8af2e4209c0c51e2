#include "script/metronome.hpp"

#include <utility>

#include "core/threads.hpp"

namespace tethys::script {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;
constexpr int polls_between_looks = 1000;

}  // namespace

void Metronome::enter(Nanoseconds period) {
    if (period != period_) {
        const std::scoped_lock lock(mutex_);
        period_ = period;
        changed_.notify_one();
        if constexpr (!detail::has_threads) {
            interpreter_.interrupt(polls_between_looks);
        } else if (!thread_.joinable()) {
            thread_ = std::thread([this] { beat(); });
        }
    }
    if constexpr (detail::has_threads) {
        // The last beat may have come too late for its callback.
        time_.store(0, relaxed);
        inside_.store(true, relaxed);
    } else if (period_ > Nanoseconds()) {
        counted_until_ = clock_.now();
    }
}

void Metronome::leave() {
    inside_.store(false, relaxed);
    count_time_in_page();
}

void Metronome::count_time_in_page() {
    if (!detail::has_threads && period_ > Nanoseconds()) {
        const Nanoseconds now = clock_.now();
        time_ += (now - std::exchange(counted_until_, now)).count();
    }
}

Nanoseconds Metronome::take_time() {
    if (!detail::has_threads && period_ > Nanoseconds()) {
        interpreter_.interrupt(polls_between_looks);
        count_time_in_page();
        if (time_ < period_.count()) {
            return {};
        }
    }
    return Nanoseconds(time_.exchange(0, relaxed));
}

void Metronome::beat() {
    using Clock = std::chrono::steady_clock;
    std::unique_lock lock(mutex_);
    for (Clock::time_point last = Clock::now(); !stopped_;) {
        const bool on_time =
            !changed_.wait_until(lock, last + (period_ > Nanoseconds() ? period_ : std::chrono::hours(1)));
        const Clock::time_point now = Clock::now();
        if (const Nanoseconds passed = now - std::exchange(last, now); on_time && inside_.load(relaxed)) {
            time_.fetch_add(passed.count(), relaxed);
            interpreter_.interrupt();
        }
    }
}

void Metronome::stop() {
    {
        const std::scoped_lock lock(mutex_);
        stopped_ = true;
    }
    changed_.notify_one();
    if (thread_.joinable()) {
        thread_.join();
    }
}

}  // namespace tethys::script
