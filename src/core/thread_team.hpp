#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace tethys::detail {

/// Threads that share one loop with their caller, and sleep between loops.
class ThreadTeam {
public:
    /// `size` counts the caller, so a team of one starts no thread.
    explicit ThreadTeam(int size);
    ~ThreadTeam();

    /// Calls `body` once with each number below `count`, and returns when all calls have. `body` must
    /// not throw.
    void for_each(int count, const std::function<void(int)>& body);

private:
    void help();
    void take_turns();

    std::mutex mutex_;
    std::condition_variable loop_opened_;
    std::condition_variable helper_left_;
    const std::function<void(int)>* body_ = nullptr;
    int count_ = 0;
    std::atomic<int> next_ = 0;
    std::uint64_t loops_ = 0;
    bool open_ = false;
    int busy_helpers_ = 0;
    bool closing_ = false;
    std::vector<std::thread> helpers_;
};

}  // namespace tethys::detail
