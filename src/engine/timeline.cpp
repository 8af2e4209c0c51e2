#include "engine/timeline.hpp"

#include <algorithm>
#include <cmath>

namespace tethys::detail {

using namespace std::chrono_literals;

Nanoseconds period_of(int rate) { return (1s + Nanoseconds(rate - 1)) / rate; }

void Timeline::restart(Nanoseconds now) {
    now_ = now;
    next_frame_ = now;
}

Timeline::Cycle Timeline::advance(Nanoseconds now) {
    const Nanoseconds real = std::max(now - now_, 0ns);
    const bool stepping = paused && single_steps > 0;
    single_steps = stepping ? single_steps - 1 : 0;
    const auto game = stepping ? step() : std::chrono::round<Nanoseconds>(real * speed());
    now_ += real;
    game_time_ += game;

    const Nanoseconds length = step();
    lead_ = std::min(lead_, length - 1ns) - game;
    const auto owed = (length - 1ns - lead_) / length;
    lead_ += owed * length;

    // Fast-forwarding needs more steps in a cycle without being late.
    const auto allowed =
        config_.max_steps_per_cycle.get() * static_cast<int>(std::ceil(std::max(scale, 1.0)));
    const auto steps = static_cast<int>(std::min<Nanoseconds::rep>(owed, allowed));
    dropped_ += (owed - steps) * length;
    return {real, game, steps, static_cast<float>(1.0 - Seconds(lead_) / Seconds(length))};
}

bool Timeline::take_frame() {
    const int rate = config_.target_fps.get();
    const Nanoseconds period = rate > 0 ? period_of(rate) : 0ns;
    // In case the rate has been raised.
    next_frame_ = std::min(next_frame_, now_ + 2 * period);
    // A driver that ticks at this very rate is a little early half of the time.
    if (now_ + period / 8 < next_frame_) {
        return false;
    }
    next_frame_ = (next_frame_ + period > now_ ? next_frame_ : now_) + period;
    return true;
}

Nanoseconds Timeline::when_game_time_passes(Nanoseconds game_time) const {
    const std::chrono::duration<double, std::nano> far = 1h;
    return now_ + std::chrono::ceil<Nanoseconds>(speed() > 0.0 ? std::min(game_time / speed(), far) : far);
}

Nanoseconds Timeline::next_step() const { return when_game_time_passes(lead_ + step()); }

}  // namespace tethys::detail
