#pragma once

#include <mutex>
#include <optional>
#include <utility>

#include <tethys/draw/display_list.hpp>
#include <tethys/engine/renderer.hpp>

namespace tethys::detail {

/// Passes frames from the engine thread to the thread that shows them, so that neither waits for the
/// other. Three lists go round: one being recorded, one in here, and one being shown.
class FrameMailbox {
public:
    /// Leaves `frame` in place of any that has not been taken. Returns a list that nobody is reading.
    DisplayList publish(DisplayList frame) {
        const std::scoped_lock lock(mutex_);
        ++counters_.published;
        counters_.dropped += waiting_ && !rejected_ ? 1 : 0;
        counters_.used_slots = 1 + (waiting_ ? 1 : 0) + (showing_ ? 1 : 0);
        waiting_ = true;
        rejected_ = false;
        return std::exchange(slot_, std::move(frame));
    }

    /// Swaps `shown` for the newest frame, whose slot is then in use until `finish`. False if there has been
    /// none since the last call, or if it is not of that `size`.
    bool take(DisplayList& shown, std::optional<Size> size = {}) {
        const std::scoped_lock lock(mutex_);
        if (waiting_ && size && slot_.size() != *size) {
            // It stays, as the window may get its old size back before the engine sees the new one.
            counters_.rejected += std::exchange(rejected_, true) ? 0 : 1;
            return false;
        }
        if (waiting_) {
            std::swap(shown, slot_);
            showing_ = true;
        }
        return std::exchange(waiting_, false);
    }

    void finish() {
        const std::scoped_lock lock(mutex_);
        showing_ = false;
    }

    FrameCounters counters() const {
        const std::scoped_lock lock(mutex_);
        return counters_;
    }

private:
    mutable std::mutex mutex_;
    DisplayList slot_;
    bool waiting_ = false;
    bool rejected_ = false;
    bool showing_ = false;
    FrameCounters counters_;
};

}  // namespace tethys::detail
