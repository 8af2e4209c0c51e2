#pragma once

#include <mutex>
#include <utility>

#include <tethys/draw/display_list.hpp>

namespace tethys::detail {

/// Passes frames from the engine thread to the thread that shows them, so that neither waits for the
/// other. Three lists go round: one being recorded, one in here, and one being shown.
class FrameMailbox {
public:
    /// Leaves `frame` in place of any that has not been taken. Returns a list that nobody is reading.
    DisplayList publish(DisplayList frame) {
        const std::scoped_lock lock(mutex_);
        fresh_ = true;
        return std::exchange(slot_, std::move(frame));
    }

    /// Swaps `shown` for the newest frame. False if there has been none since the last call.
    bool take(DisplayList& shown) {
        const std::scoped_lock lock(mutex_);
        if (fresh_) {
            std::swap(shown, slot_);
        }
        return std::exchange(fresh_, false);
    }

private:
    std::mutex mutex_;
    DisplayList slot_;
    bool fresh_ = false;
};

}  // namespace tethys::detail
