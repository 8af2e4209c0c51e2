#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace tethys::detail {

/// Threads that share loops with their caller. Waking one takes as long as a short loop, so they stay awake
/// for a whole shift, and sleep between shifts.
class ThreadTeam {
public:
    class Shift {
    public:
        explicit Shift(ThreadTeam& team) : team_(team) {}
        Shift(const Shift&) = delete;
        Shift& operator=(const Shift&) = delete;
        ~Shift() { team_.on_duty_ = false; }

        /// Until this is called, the caller runs every loop alone.
        void wake_helpers();

    private:
        ThreadTeam& team_;
    };

    /// `size` counts the caller, so a team of one starts no thread.
    explicit ThreadTeam(int size);
    ~ThreadTeam();

    std::size_t size() const { return helpers_.size() + 1; }

    /// Calls `body` once with each number below `count`, and returns when all calls have. It is also told
    /// which member is calling, as a number below `size()`. It must not throw.
    void for_each(int count, const std::function<void(int, int)>& body);

private:
    void help(int member);
    void take_turns(int member);

    std::mutex mutex_;
    std::condition_variable called_;
    std::atomic<bool> on_duty_ = false;
    bool closing_ = false;

    // A member reads these two only while it holds a turn, during which the loop cannot end.
    const std::function<void(int, int)>* body_ = nullptr;
    int count_ = 0;
    std::atomic<int> unclaimed_ = 0;
    std::atomic<int> unfinished_ = 0;

    std::vector<std::thread> helpers_;
};

}  // namespace tethys::detail
