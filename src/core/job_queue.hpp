#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <map>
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

    Job submit_in_parts(std::function<float()> part, std::function<void()> done) override;

    /// Until this is called, jobs wait. With no workers they run inside `list_finished`. Workers start when
    /// there is work for them.
    void open(int workers);

    /// Jobs are numbered as they are submitted. This gives those whose work is done. With no workers, it
    /// first does work until `budget` has passed on `clock`, and at least one job.
    void list_finished(const Clock& clock, Nanoseconds budget, std::vector<std::uint64_t>& numbers);

    /// Waits until all work is done, and with no workers does it. False if that takes longer than `limit`.
    bool finish_work(Nanoseconds limit);

    /// Calls a job's completion, once a worker or else this thread has done its work. False if there is no
    /// such job.
    bool complete(std::uint64_t number);
    static std::uint64_t number_of(const Job& job);
    /// How many have been submitted.
    std::uint64_t count();

    /// Cancels all but the first `count`.
    void cancel_after(std::uint64_t count);

    /// Cancels all jobs, now and to come, and waits for those that are running.
    void close();

    /// Drops the jobs of a closed queue. Gives what their work threw, unless the game had cancelled them.
    std::vector<std::exception_ptr> clear();

private:
    struct Entry {
        Job job;
        /// It gives no completion while parts are left.
        Task task;
        std::function<void()> completion{};
        std::exception_ptr failure{};

        std::uint64_t number() const;
    };

    Job enqueue(Task task) override;
    void start_workers();
    void work();

    /// `lock` is let go meanwhile. Work in parts goes back to waiting if `has_time` gives false after one.
    void run(const std::deque<Entry>::iterator& waiting, std::unique_lock<std::mutex>& lock,
             const std::function<bool()>& has_time = {});

    std::mutex mutex_;
    std::condition_variable changed_;
    std::condition_variable work_done_;
    std::uint64_t submitted_ = 0;
    std::deque<Entry> waiting_;
    std::vector<Job> running_;
    std::map<std::uint64_t, Entry> finished_;
    std::vector<std::thread> workers_;
    std::size_t worker_limit_ = 0;
    bool closed_ = false;
};

}  // namespace tethys::detail
