#include "core/job_queue.hpp"

#include <atomic>
#include <cstdint>
#include <exception>

namespace tethys {

struct detail::JobState {
    enum class Stage : std::uint8_t { pending, cancelled, abandoned, completed };

    std::atomic<Stage> stage = Stage::pending;

    /// False if it was no longer pending.
    bool settle(Stage outcome) {
        Stage expected = Stage::pending;
        return stage.compare_exchange_strong(expected, outcome);
    }
};

using Stage = detail::JobState::Stage;

void Job::cancel() const {
    if (state_) {
        state_->settle(Stage::cancelled);
    }
}

bool Job::cancelled() const {
    return state_ && (state_->stage == Stage::cancelled || state_->stage == Stage::abandoned);
}

bool Job::pending() const { return state_ && state_->stage == Stage::pending; }

namespace detail {

void JobQueue::open(int workers) {
    const std::scoped_lock lock(mutex_);
    worker_limit_ = workers;
    start_workers();
}

Job JobQueue::enqueue(Task task) {
    Job job;
    job.state_ = std::make_shared<JobState>();
    const std::scoped_lock lock(mutex_);
    if (closed_) {
        job.cancel();
        return job;
    }
    waiting_.push_back({job, std::move(task)});
    start_workers();
    changed_.notify_one();
    return job;
}

void JobQueue::start_workers() {
    while (!closed_ && workers_.size() < std::min(worker_limit_, waiting_.size() + running_.size())) {
        workers_.emplace_back([this] { work(); });
    }
}

void JobQueue::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closed_ || !waiting_.empty(); });
        if (closed_) {
            return;
        }
        run_next(lock);
    }
}

void JobQueue::run_next(std::unique_lock<std::mutex>& lock) {
    Entry entry = std::move(waiting_.front());
    waiting_.pop_front();
    running_.push_back(entry.job);
    lock.unlock();
    try {
        if (entry.job.pending()) {
            entry.completion = entry.task(entry.job);
        }
    } catch (...) {
        entry.failure = std::current_exception();
    }
    lock.lock();
    std::erase_if(running_, [&](const Job& job) { return job.state_ == entry.job.state_; });
    // Cancelled ones too, so that what they captured is destroyed by the thread that owns the game.
    finished_.push_back(std::move(entry));
}

void JobQueue::finish(const Clock& clock, Nanoseconds budget) {
    std::unique_lock lock(mutex_);
    if (worker_limit_ == 0 && !waiting_.empty()) {
        const Nanoseconds deadline = clock.now() + budget;
        std::size_t left = waiting_.size();
        do {
            run_next(lock);
        } while (--left > 0 && clock.now() < deadline);
    }
    for (std::size_t left = finished_.size(); left > 0; --left) {
        {
            const Entry entry = std::move(finished_.front());
            finished_.pop_front();
            lock.unlock();
            if (entry.job.state_->settle(Stage::completed)) {
                entry.failure ? std::rethrow_exception(entry.failure) : entry.completion();
            }
        }
        lock.lock();
    }
}

void JobQueue::close() {
    std::unique_lock lock(mutex_);
    closed_ = true;
    for (const Job& job : running_) {
        job.state_->settle(Stage::abandoned);
    }
    lock.unlock();
    changed_.notify_all();
    for (std::thread& worker : std::exchange(workers_, {})) {
        worker.join();
    }
}

std::vector<std::exception_ptr> JobQueue::clear() {
    // With the workers gone and the queue closed, nothing else touches the entries.
    std::vector<std::exception_ptr> failures;
    for (std::deque<Entry>* const entries : {&waiting_, &finished_}) {
        for (const Entry& entry : std::exchange(*entries, {})) {
            entry.job.state_->settle(Stage::abandoned);
            if (entry.failure && entry.job.state_->stage == Stage::abandoned) {
                failures.push_back(entry.failure);
            }
        }
    }
    return failures;
}

}  // namespace detail
}  // namespace tethys
