#include "engine/timeline.hpp"

#include <algorithm>
#include <cmath>

#include "core/transfer.hpp"

namespace tethys::detail {

using namespace std::chrono_literals;

Nanoseconds period_of(int rate) { return (1s + Nanoseconds(rate - 1)) / rate; }

Nanoseconds Timeline::follow_clock(Nanoseconds now) {
    const Nanoseconds real = std::max(now - now_, 0ns);
    now_ += real;
    return real;
}

void Timeline::transfer(Archive& archive) {
    archive.field("scale", scale);
    require_loaded(archive, "scale", scale >= 0.0 && scale <= 100.0);
    if (walk_of(archive).save == nullptr) {
        // The menu that has paused the game is in no save.
        archive.field("paused", paused);
        archive.field("single_steps", single_steps);
    }
    store(archive, "game_time", game_time_);
    store(archive, "dropped", dropped_);
    store(archive, "lead", lead_);
    for (const Nanoseconds time : {game_time_, dropped_, lead_}) {
        require_loaded(archive, "game_time", time >= 0ns && time < std::chrono::years(100));
    }
}

Timeline::Cycle Timeline::advance_by(Nanoseconds real) {
    const bool stepping = paused && single_steps > 0;
    single_steps = stepping ? single_steps - 1 : 0;
    const auto game = stepping ? step() : std::chrono::round<Nanoseconds>(real * speed());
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

Nanoseconds Timeline::when_game_time_passes(Nanoseconds game_time) const {
    const std::chrono::duration<double, std::nano> far = 1h;
    return now_ + std::chrono::ceil<Nanoseconds>(speed() > 0.0 ? std::min(game_time / speed(), far) : far);
}

Nanoseconds Timeline::next_step() const { return when_game_time_passes(lead_ + step()); }

Nanoseconds Timeline::steps_pile_up() const {
    return when_game_time_passes(lead_ + step() * ((config_.max_steps_per_cycle.get() + 1) / 2));
}

}  // namespace tethys::detail
