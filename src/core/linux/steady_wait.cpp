#include "core/steady_wait.hpp"

#include <pthread.h>

namespace tethys::detail {

SteadyCondition::SteadyCondition() {
    pthread_condattr_t attributes{};
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_destroy(condition_.native_handle());
    pthread_cond_init(condition_.native_handle(), &attributes);
    pthread_condattr_destroy(&attributes);
}

bool SteadyCondition::wait_until(std::unique_lock<std::mutex>& lock,
                                 std::chrono::steady_clock::time_point end) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(end);
    const timespec time{seconds.time_since_epoch().count(), std::chrono::nanoseconds(end - seconds).count()};
    return pthread_cond_timedwait(condition_.native_handle(), lock.mutex()->native_handle(), &time) == 0;
}

}  // namespace tethys::detail
