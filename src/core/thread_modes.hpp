#pragma once

#include <utility>

namespace tethys::detail {

/// Puts the calling thread into a mode for as long as it lasts. That is for what has to reach code which has
/// no engine at hand, such as a destructor.
template <class Name>
class ThreadMode {
public:
    ThreadMode() : before_(std::exchange(on(), true)) {}
    ThreadMode(const ThreadMode&) = delete;
    ThreadMode& operator=(const ThreadMode&) = delete;
    ~ThreadMode() { on() = before_; }

    static bool is_on() { return on(); }

private:
    static bool& on() {
        thread_local bool flag = false;
        return flag;
    }

    bool before_;
};

/// No signal calls its handlers. What a restore or the end of a snapshot destroys is no event of the game.
using Silence = ThreadMode<struct SilenceName>;

/// A cycle is being run again, or ahead on a guess, so nothing that it does may reach the world outside the
/// game.
using Rerun = ThreadMode<struct RerunName>;

}  // namespace tethys::detail
