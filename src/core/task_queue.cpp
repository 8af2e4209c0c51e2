#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include <tethys/core/task_queue.hpp>

#include "core/steady_wait.hpp"
#include "core/thread_modes.hpp"

namespace tethys {

struct TaskQueue::State {
    std::function<void()> wake;
    std::atomic<std::thread::id> owner = std::this_thread::get_id();
    std::mutex mutex;
    detail::SteadyCondition posted;
    std::deque<std::function<void()>> tasks;

    std::size_t count() {
        const std::scoped_lock lock(mutex);
        return tasks.size();
    }

    /// Tasks leave the queue before they run or die, since either may post.
    std::function<void()> take() {
        const std::scoped_lock lock(mutex);
        std::function<void()> task;
        if (!tasks.empty()) {
            task = std::move(tasks.front());
            tasks.pop_front();
        }
        return task;
    }
};

TaskQueue::TaskQueue(std::function<void()> wake) : state_(std::make_unique<State>()) {
    state_->wake = std::move(wake);
}

TaskQueue::~TaskQueue() = default;

void TaskQueue::post(std::function<void()> task) {
    if (detail::Rerun::is_on()) {
        return;
    }
    {
        const std::scoped_lock lock(state_->mutex);
        state_->tasks.push_back(std::move(task));
    }
    state_->posted.notify_one();
    if (state_->wake) {
        state_->wake();
    }
}

bool TaskQueue::is_current_thread() const { return state_->owner == std::this_thread::get_id(); }

void TaskQueue::bind_to_current_thread() { state_->owner = std::this_thread::get_id(); }

void TaskQueue::unbind() { state_->owner = std::thread::id(); }

void TaskQueue::drain() {
    for (std::size_t left = state_->count(); left > 0; --left) {
        if (const auto task = state_->take()) {
            task();
        }
    }
}

bool TaskQueue::wait_for(Nanoseconds timeout) {
    std::unique_lock lock(state_->mutex);
    const auto end =
        std::chrono::steady_clock::now() + std::min<Nanoseconds>(timeout, std::chrono::years(100));
    // Even a wait of no time would give up the processor.
    for (bool waiting = timeout > Nanoseconds::zero(); waiting && state_->tasks.empty();) {
        waiting = state_->posted.wait_until(lock, end);
    }
    return !state_->tasks.empty();
}

void TaskQueue::clear() {
    for (std::size_t left = state_->count(); left > 0; --left) {
        state_->take();
    }
}

}  // namespace tethys
