#include "host/online/predictor.hpp"

#include "input/player_input.hpp"

namespace tethys::detail {

StepInput Predictor::best_input(std::int64_t step) const {
    StepInput input(session_.roster().seats.size());
    for (std::size_t player = 0; player < input.size(); ++player) {
        const net::InputLog& log = session_.input_of(player, step);
        input[player] = step < log.end() ? std::string(log.at(step))
                                         : PlayerInput::decode(log.at(step)).continued().encode();
    }
    return input;
}

std::int64_t Predictor::count_wrong_guesses() const {
    std::int64_t step = game_.played();
    while (step < shown() && guesses_[static_cast<std::size_t>(step - game_.played())] == best_input(step)) {
        ++step;
    }
    return shown() - step;
}

Predictor::Work Predictor::advance() {
    // Right guesses must be played too, but that takes back all that follow them. So a few are gathered.
    constexpr std::int64_t gathered = 4;
    Work work{count_wrong_guesses()};
    // Only a guess is drawn as sharply as the window can show it.
    const bool shows_a_guess = game_.drawing_scale != 1.0F && session_.due() < session_.last_step();
    const std::int64_t confirmed = std::min(session_.confirmed(), session_.due() - (shows_a_guess ? 1 : 0));
    const bool cannot_wait =
        guesses_.empty() || blocked_ || session_.is_stalled() || confirmed >= session_.last_step();
    if (work.rolled_back > 0 || confirmed - game_.played() >= (cannot_wait ? 1 : gathered)) {
        game_.take_back_guesses();
        guesses_.clear();
        blocked_ = false;
        play_until(confirmed, work);
    }
    if (!catching_up_ && !game_.has_ended()) {
        guess_until(session_.due(), work);
    }
    game_.forget_states_through(session_.agreed());
    return work;
}

void Predictor::play_until(std::int64_t end, Work& work) {
    using namespace std::chrono_literals;
    constexpr std::int64_t most_without_a_clock = 600;
    const Nanoseconds began = clock_ != nullptr ? clock_->now() : 0ns;
    const auto has_time = [&] {
        return end - game_.played() <= session_.window_steps() ||
               (clock_ != nullptr ? clock_->now() - began < 25ms : work.steps_run < most_without_a_clock);
    };
    while (game_.played() < end && !game_.has_ended() && has_time()) {
        game_.play(best_input(game_.played()));
        ++work.steps_run;
        const bool is_compared = session_.wants_hash(game_.played());
        session_.note_played(is_compared ? std::optional(game_.hash()) : std::nullopt);
        if (is_compared) {
            game_.keep_state();
        }
    }
    game_.keep_state();
    catching_up_ = game_.played() < end && !game_.has_ended();
    if (game_.has_ended()) {
        session_.finish_at(game_.played());
    }
}

void Predictor::guess_until(std::int64_t end, Work& work) {
    while (shown() < end && !blocked_) {
        StepInput input = best_input(shown());
        ++work.steps_run;
        blocked_ = !game_.guess(input);
        if (!blocked_) {
            guesses_.push_back(std::move(input));
            continue;
        }
        // That step may be half done, so the game goes back, and on again to the one before it.
        game_.take_back_guesses();
        if (!std::ranges::all_of(guesses_,
                                 [this](const StepInput& earlier) { return game_.guess(earlier); })) {
            game_.take_back_guesses();
            guesses_.clear();
        }
    }
}

}  // namespace tethys::detail
