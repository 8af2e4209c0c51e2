#pragma once

#include <functional>

namespace tethys {

/// A way to run code on one particular thread.
class Dispatcher {
public:
    virtual ~Dispatcher() = default;

    /// Queues `task` for that thread and returns at once. Tasks run in the order in which they were
    /// posted. Any thread may call this.
    virtual void post(std::function<void()> task) = 0;

    /// True if the caller is on that thread.
    virtual bool is_current_thread() const = 0;
};

}  // namespace tethys
