#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace tethys::detail {

/// A condition variable whose waits last as long as they should when the computer's clock is set.
///
/// The standard one does that on Linux only with glibc 2.30 or later, and a game must run with less.
class SteadyCondition {
public:
#ifdef __linux__
    SteadyCondition();
#endif

    void notify_one() { condition_.notify_one(); }

    /// False once that time has come. It may also return sooner, for no reason.
    bool wait_until(std::unique_lock<std::mutex>& lock, std::chrono::steady_clock::time_point end);

private:
    std::condition_variable condition_;
};

#ifndef __linux__
inline bool SteadyCondition::wait_until(std::unique_lock<std::mutex>& lock,
                                        std::chrono::steady_clock::time_point end) {
    return condition_.wait_until(lock, end) == std::cv_status::no_timeout;
}
#endif

}  // namespace tethys::detail
