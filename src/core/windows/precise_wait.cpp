#include "core/precise_wait.hpp"

#include "core/per_thread.hpp"
#include "core/windows/api.hpp"

namespace tethys::detail {
namespace {

struct PreciseTimer {
    static constexpr DWORD high_resolution = 2;

    WindowsHandle handle{CreateWaitableTimerExW(nullptr, nullptr, high_resolution, TIMER_ALL_ACCESS)};
};

}  // namespace

void wait_precisely(TaskQueue& tasks, Nanoseconds timeout) {
    using std::chrono::steady_clock;
    // A wait that a task can end goes by the system's tick, which SDL makes a millisecond.
    constexpr Nanoseconds overshoot = std::chrono::milliseconds(2);
    const steady_clock::time_point start = steady_clock::now();
    if (tasks.wait_for(timeout - overshoot)) {
        return;
    }

    const WindowsHandle& timer = of_this_thread<PreciseTimer>().handle;
    const Nanoseconds left = timeout - (steady_clock::now() - start);
    // In tenths of a microsecond, and from now if it is negative.
    const LARGE_INTEGER due{.QuadPart = -(left.count() + 99) / 100};
    if (due.QuadPart < 0 && SetWaitableTimer(timer.get(), &due, 0, nullptr, nullptr, FALSE) != 0) {
        WaitForSingleObject(timer.get(), INFINITE);
    }
}

}  // namespace tethys::detail
