#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include <tethys/core/jobs.hpp>

namespace tethys::detail {

/// The owner's side of `Jobs`.
class JobQueue final : public Jobs {
public:
    JobQueue() = default;
    JobQueue(const JobQueue&) = delete;
    JobQueue& operator=(const JobQueue&) = delete;
    ~JobQueue() override { close(); }

    /// Until this is called, jobs wait. With no workers they run inside `finish`. Workers start when
    /// there is work for them.
    void open(int workers);

    /// Calls the completions of finished work. With no workers, it first does work until `budget` has
    /// passed on `clock`, and at least one job.
    void finish(const Clock& clock, Nanoseconds budget);

    /// Cancels all jobs, now and to come, and waits for those that are running.
    void close();

    /// Drops the jobs of a closed queue. Gives what their work threw, unless the game had cancelled them.
    std::vector<std::exception_ptr> clear();

private:
    struct Entry {
        Job job;
        Task task;
        std::function<void()> completion{};
        std::exception_ptr failure{};
    };

    Job enqueue(Task task) override;
    void start_workers();
    void work();

    /// Does the oldest job. `lock` is let go meanwhile.
    void run_next(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Entry> waiting_;
    std::vector<Job> running_;
    std::deque<Entry> finished_;
    std::vector<std::thread> workers_;
    std::size_t worker_limit_ = 0;
    bool closed_ = false;
};

}  // namespace tethys::detail
