#pragma once

#include <functional>
#include <memory>

#include <tethys/core/dispatcher.hpp>
#include <tethys/core/time.hpp>

namespace tethys {

/// A dispatcher whose thread runs the tasks by calling `drain`. It belongs to the thread that made it.
class TaskQueue final : public Dispatcher {
public:
    /// `wake` is called after each post, on the poster's thread, to rouse a loop that waits elsewhere.
    explicit TaskQueue(std::function<void()> wake = {});
    ~TaskQueue() override;

    void post(std::function<void()> task) override;
    bool is_current_thread() const override;

    /// Hands the queue to the calling thread.
    void bind_to_current_thread();

    /// Makes it nobody's, until a thread binds it.
    void unbind();

    /// Runs the tasks that were posted before this call. If one throws, the rest stay queued.
    void drain();

    /// Sleeps until a task is queued or `timeout` has passed. True if there is a task.
    bool wait_for(Nanoseconds timeout);

    /// Drops the queued tasks.
    void clear();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tethys
