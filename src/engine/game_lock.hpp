#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>

namespace tethys::detail {

/// Ownership of the game. The engine thread holds it for each cycle, and other threads take it between
/// cycles. It is re-entrant, and served in order, so that an engine that never sleeps starves nobody.
class GameLock {
public:
    void lock() {
        std::unique_lock guard(mutex_);
        if (owner_ != std::this_thread::get_id()) {
            const std::uint64_t ticket = next_ticket_++;
            released_.wait(guard, [&] { return serving_ == ticket; });
            owner_ = std::this_thread::get_id();
        }
        ++depth_;
    }

    void unlock() {
        const std::scoped_lock guard(mutex_);
        if (--depth_ == 0) {
            owner_ = {};
            ++serving_;
            released_.notify_all();
        }
    }

    /// True inside any hook, handler or task that the engine runs.
    bool held_by_this_thread() const {
        const std::scoped_lock guard(mutex_);
        return owner_ == std::this_thread::get_id();
    }

private:
    mutable std::mutex mutex_;
    std::condition_variable released_;
    std::thread::id owner_;
    int depth_ = 0;
    std::uint64_t next_ticket_ = 0;
    std::uint64_t serving_ = 0;
};

}  // namespace tethys::detail
