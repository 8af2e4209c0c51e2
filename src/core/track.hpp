#pragma once

#include <algorithm>
#include <utility>

#include <tethys/core/easing.hpp>
#include <tethys/core/time.hpp>

#include "core/transfer.hpp"

namespace tethys::detail {

/// Steps are rounded to nanoseconds, so what is due this soon is due now.
inline constexpr Seconds time_tolerance{1e-6};

inline constexpr Easing last_easing = Easing::in_out_bounce;

/// How far a change has come that takes a known time. Movements, fades, pans, effects, animations and the
/// timers and tweens of scripts each have one, and it alone decides when they end.
struct Track {
    Seconds duration{};
    Easing easing = Easing::linear;
    Seconds elapsed{};

    /// True if it is over.
    bool advance(Seconds time) {
        elapsed += time;
        return over();
    }

    bool over() const { return elapsed + time_tolerance >= duration; }

    /// These two go from 0 to exactly 1.
    float progress() const { return over() ? 1.0F : static_cast<float>(elapsed / duration); }
    float eased() const { return over() ? 1.0F : ease(easing, progress()); }

    Seconds left() const { return std::max(duration - elapsed, Seconds()); }
    /// How long ago it ended. A change that follows it at once gets that time, so a chain keeps time.
    Seconds overshoot() const { return elapsed - duration; }

    /// Goes on with another stretch, from the moment at which this one ended.
    void follow_with(Seconds next) {
        elapsed = overshoot();
        duration = next;
    }

    void transfer(Archive& archive) {
        transfer_time(archive, "duration", duration);
        transfer_choice(archive, "easing", easing, last_easing);
        transfer_time(archive, "elapsed", elapsed);
    }
};

/// Takes the overshoot of a track that ended in the last step or frame. A whole one is spare only after a
/// change that took no time, which is no link of a chain.
inline Seconds take_spare_time(Seconds& spare, Seconds step) {
    const Seconds taken = std::exchange(spare, {});
    return taken > time_tolerance && taken < step ? taken : Seconds();
}

}  // namespace tethys::detail
