#include "core/thread_team.hpp"

namespace tethys::detail {

ThreadTeam::ThreadTeam(int size) {
    for (int member = 1; member < size; ++member) {
        helpers_.emplace_back([this] { help(); });
    }
}

ThreadTeam::~ThreadTeam() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    loop_opened_.notify_all();
    for (std::thread& helper : helpers_) {
        helper.join();
    }
}

void ThreadTeam::for_each(int count, const std::function<void(int)>& body) {
    std::unique_lock lock(mutex_);
    body_ = &body;
    count_ = count;
    next_ = 0;
    ++loops_;
    open_ = true;
    lock.unlock();
    loop_opened_.notify_all();

    take_turns();

    // Closing the loop means that a helper who wakes late is not waited for.
    lock.lock();
    open_ = false;
    helper_left_.wait(lock, [this] { return busy_helpers_ == 0; });
}

void ThreadTeam::help() {
    std::uint64_t last_loop = 0;
    std::unique_lock lock(mutex_);
    while (true) {
        loop_opened_.wait(lock, [&] { return closing_ || (open_ && loops_ != last_loop); });
        if (closing_) {
            return;
        }
        last_loop = loops_;
        ++busy_helpers_;
        lock.unlock();
        take_turns();
        lock.lock();
        --busy_helpers_;
        helper_left_.notify_one();
    }
}

void ThreadTeam::take_turns() {
    for (int index = next_++; index < count_; index = next_++) {
        (*body_)(index);
    }
}

}  // namespace tethys::detail
