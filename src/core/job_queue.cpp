#include "core/job_queue.hpp"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <exception>

#include "core/thread_modes.hpp"

namespace tethys {

struct detail::JobState {
    enum class Stage : std::uint8_t { pending, cancelled, abandoned, completed };

    std::atomic<Stage> stage = Stage::pending;
    std::atomic<float> progress = 0.0F;
    std::uint64_t number = 0;

    /// False if it was no longer pending.
    bool settle(Stage outcome) {
        Stage expected = Stage::pending;
        return stage.compare_exchange_strong(expected, outcome);
    }
};

using Stage = detail::JobState::Stage;

void Job::cancel() const {
    // No restore would bring the job back.
    if (state_ && !detail::Rerun::is_on()) {
        state_->settle(Stage::cancelled);
    }
}

bool Job::cancelled() const {
    return state_ && (state_->stage == Stage::cancelled || state_->stage == Stage::abandoned);
}

bool Job::pending() const { return state_ && state_->stage == Stage::pending; }

float Job::progress() const {
    if (!state_) {
        return 0.0F;
    }
    return state_->stage == Stage::completed ? 1.0F : state_->progress.load();
}

namespace detail {

Job JobQueue::submit_in_parts(std::function<float()> part, std::function<void()> done) {
    return enqueue([part = std::move(part), done = std::move(done)](const Job& job) -> std::function<void()> {
        const float progress = part();
        job.state_->progress = progress > 0.0F ? std::min(progress, 1.0F) : 0.0F;
        return progress >= 1.0F ? std::function<void()>([done] { done ? done() : void(); }) : nullptr;
    });
}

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
    job.state_->number = ++submitted_;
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
        run(waiting_.begin(), lock);
    }
}

std::uint64_t JobQueue::Entry::number() const { return job.state_->number; }

void JobQueue::run(const std::deque<Entry>::iterator& waiting, std::unique_lock<std::mutex>& lock,
                   const std::function<bool()>& has_time) {
    Entry entry = std::move(*waiting);
    waiting_.erase(waiting);
    running_.push_back(entry.job);
    lock.unlock();
    try {
        for (bool first = true;
             entry.job.pending() && !entry.completion && (first || !has_time || has_time()); first = false) {
            entry.completion = entry.task(entry.job);
        }
    } catch (...) {
        entry.failure = std::current_exception();
    }
    lock.lock();
    std::erase_if(running_, [&](const Job& job) { return job.state_ == entry.job.state_; });
    if (entry.job.pending() && !entry.completion && !entry.failure) {
        waiting_.insert(std::ranges::lower_bound(waiting_, entry.number(), {}, &Entry::number),
                        std::move(entry));
        return;
    }
    // Cancelled ones too, so that what they captured is destroyed by the thread that owns the game.
    finished_.emplace(entry.number(), std::move(entry));
    work_done_.notify_all();
}

void JobQueue::list_finished(const Clock& clock, Nanoseconds budget, std::vector<std::uint64_t>& numbers) {
    std::unique_lock lock(mutex_);
    if (worker_limit_ == 0 && !waiting_.empty()) {
        const Nanoseconds deadline = clock.now() + budget;
        const auto has_time = [&] { return clock.now() < deadline; };
        std::size_t left = waiting_.size();
        do {
            run(waiting_.begin(), lock, has_time);
        } while (--left > 0 && has_time());
    }
    numbers.clear();
    std::ranges::transform(finished_, std::back_inserter(numbers),
                           [](const auto& done) { return done.first; });
}

bool JobQueue::finish_work(Nanoseconds limit) {
    std::unique_lock lock(mutex_);
    for (std::size_t left = worker_limit_ == 0 ? waiting_.size() : 0; left > 0; --left) {
        run(waiting_.begin(), lock);
    }
    return worker_limit_ == 0 ||
           work_done_.wait_for(lock, limit, [this] { return waiting_.empty() && running_.empty(); });
}

std::uint64_t JobQueue::count() {
    const std::scoped_lock lock(mutex_);
    return submitted_;
}

std::uint64_t JobQueue::number_of(const Job& job) { return job.state_->number; }

bool JobQueue::complete(std::uint64_t number) {
    std::unique_lock lock(mutex_);
    if (const auto waiting = std::ranges::lower_bound(waiting_, number, {}, &Entry::number);
        waiting != waiting_.end() && waiting->number() == number) {
        run(waiting, lock);
    }
    work_done_.wait(lock, [&] {
        return std::ranges::none_of(running_, [&](const Job& job) { return job.state_->number == number; });
    });
    const auto done = finished_.extract(number);
    lock.unlock();
    if (done && done.mapped().job.state_->settle(Stage::completed)) {
        done.mapped().failure ? std::rethrow_exception(done.mapped().failure) : done.mapped().completion();
    }
    return !done.empty();
}

void JobQueue::cancel_after(std::uint64_t count) {
    const std::scoped_lock lock(mutex_);
    const auto cancel = [count](const Job& job) { number_of(job) > count ? job.cancel() : void(); };
    std::ranges::for_each(waiting_, cancel, &Entry::job);
    std::ranges::for_each(running_, cancel);
    std::ranges::for_each(finished_, cancel, [](const auto& done) { return done.second.job; });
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
    const auto abandon = [&](const Entry& entry) {
        entry.job.state_->settle(Stage::abandoned);
        if (entry.failure && entry.job.state_->stage == Stage::abandoned) {
            failures.push_back(entry.failure);
        }
    };
    std::ranges::for_each(std::exchange(waiting_, {}), abandon);
    for (const auto& [number, entry] : std::exchange(finished_, {})) {
        abandon(entry);
    }
    return failures;
}

}  // namespace detail
}  // namespace tethys
