#include "engine/frame_pacer.hpp"

#include <algorithm>
#include <utility>

#include "engine/timeline.hpp"

namespace tethys::detail {
namespace {

/// By how much the next beat is to be moved, so that each frame begins just after the one before it has been
/// shown.
///
/// A display seldom has quite the rate that it states, and its refreshes are seen only through the
/// scheduler's jitter. So the beat is steered gently. Where showing does not wait, the beat quickens until it
/// does, or by a fiftieth at most.
Nanoseconds steering(const Refresh& display, Nanoseconds lateness) {
    const Nanoseconds period = display.period;
    if (!display.since_shown) {
        return {};
    }
    const Nanoseconds since_shown = *display.since_shown - lateness;
    if (since_shown >= period && !display.frame_waiting) {
        // Nothing has changed, so nothing was shown.
        return {};
    }
    // The window passes on its input in this time.
    const Nanoseconds pause = period / 8;
    const Nanoseconds error =
        pause + (display.frame_waiting ? std::max(period - since_shown, Nanoseconds()) : -since_shown);
    const Nanoseconds beyond_jitter = error - std::clamp(error, -pause / 2, pause / 2);
    return std::clamp(beyond_jitter / 8, -period / 50, period / 50);
}

}  // namespace

void FramePacer::restart(Nanoseconds now) {
    next_frame_ = now;
    follows_display_ = false;
}

Nanoseconds FramePacer::begin_cycle(Nanoseconds now, const std::optional<Refresh>& display) {
    const bool followed = std::exchange(follows_display_, display && display->period > Nanoseconds());
    if (!display || !follows_display_) {
        return now;
    }
    const Nanoseconds period = display->period;
    const Nanoseconds due = followed ? next_frame_ : now;
    // A timer may go off a little early.
    on_beat_ = now + std::min<Nanoseconds>(period / 8, std::chrono::milliseconds(1)) >= due;
    if (!on_beat_) {
        return now;
    }
    const Nanoseconds beat = due + (now - due) / period * period;
    next_frame_ = beat + period + steering(*display, now - beat);
    return beat;
}

bool FramePacer::take_frame(Nanoseconds now, int rate) {
    if (follows_display_) {
        return on_beat_;
    }
    const Nanoseconds period = rate > 0 ? period_of(rate) : Nanoseconds();
    // In case the rate has been raised.
    next_frame_ = std::min(next_frame_, now + 2 * period);
    // A driver that ticks at this very rate is a little early half of the time.
    if (now + period / 8 < next_frame_) {
        return false;
    }
    next_frame_ = (next_frame_ + period > now ? next_frame_ : now) + period;
    return true;
}

}  // namespace tethys::detail
