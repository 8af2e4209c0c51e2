#include "core/thread_team.hpp"

namespace tethys::detail {

ThreadTeam::ThreadTeam(int size) {
    for (int member = 1; member < size; ++member) {
        helpers_.emplace_back([this, member] { help(member); });
    }
}

ThreadTeam::~ThreadTeam() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    called_.notify_all();
    for (std::thread& helper : helpers_) {
        helper.join();
    }
}

void ThreadTeam::Shift::wake_helpers() {
    {
        const std::scoped_lock lock(team_.mutex_);
        team_.on_duty_ = true;
    }
    team_.called_.notify_all();
}

void ThreadTeam::for_each(int count, const std::function<void(int, int)>& body) {
    body_ = &body;
    count_ = count;
    unfinished_ = count;
    unclaimed_ = count;
    take_turns(0);
    // Only turns that are under way are waited for, and never a helper that is late.
    while (unfinished_ > 0) {
        std::this_thread::yield();
    }
}

void ThreadTeam::help(int member) {
    while (true) {
        {
            std::unique_lock lock(mutex_);
            called_.wait(lock, [this] { return closing_ || on_duty_; });
            if (closing_) {
                return;
            }
        }
        while (on_duty_) {
            take_turns(member);
            std::this_thread::yield();
        }
    }
}

void ThreadTeam::take_turns(int member) {
    for (int left = unclaimed_; left > 0;) {
        if (unclaimed_.compare_exchange_weak(left, left - 1)) {
            (*body_)(count_ - left, member);
            --unfinished_;
        }
    }
}

}  // namespace tethys::detail
