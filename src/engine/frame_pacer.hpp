#pragma once

#include <optional>

#include <tethys/core/time.hpp>
#include <tethys/engine/surface_adapter.hpp>

namespace tethys::detail {

/// Decides which cycles draw a frame: one for each refresh of a display, or so many a second by the clock.
class FramePacer {
public:
    void restart(Nanoseconds now);

    /// Gives the time of a cycle that begins at `now`. With a display to follow, that of a cycle which is to
    /// draw is put on the display's beat, so that motion advances evenly however late the cycle is woken.
    Nanoseconds begin_cycle(Nanoseconds now, const std::optional<Refresh>& display);

    /// Whether this cycle draws; if so, schedules the next frame. `rate` counts only with no display to
    /// follow.
    bool take_frame(Nanoseconds now, int rate);

    bool follows_display() const { return follows_display_; }
    Nanoseconds next_frame() const { return next_frame_; }

private:
    Nanoseconds next_frame_{};
    bool follows_display_ = false;
    bool on_beat_ = false;
};

}  // namespace tethys::detail
