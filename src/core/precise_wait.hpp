#pragma once

#include <tethys/core/task_queue.hpp>

namespace tethys::detail {

/// As `TaskQueue::wait_for`, but well within a millisecond of its time.
#ifdef _WIN32
void wait_precisely(TaskQueue& tasks, Nanoseconds timeout);
#else
inline void wait_precisely(TaskQueue& tasks, Nanoseconds timeout) { tasks.wait_for(timeout); }
#endif

}  // namespace tethys::detail
