#pragma once

#include "host/online/shared_game.hpp"
#include "net/session.hpp"

namespace tethys::detail {

/// Keeps a shared game at its session's clock. It plays the steps whose input is confirmed, and guesses the
/// rest.
class Predictor {
public:
    struct Work {
        /// Steps that had been shown with wrong input, or after such a one.
        std::int64_t rolled_back = 0;
        std::int64_t steps_run = 0;
    };

    /// With a `clock`, catching up leaves time for frames.
    Predictor(SharedGame& game, net::Session& session, const Clock* clock)
        : game_(game), session_(session), clock_(clock) {}

    Work advance();

    /// How many steps the game is in.
    std::int64_t shown() const { return game_.played() + std::ssize(guesses_); }
    bool is_catching_up() const { return catching_up_; }

private:
    /// What is known, and otherwise each player's last input.
    StepInput best_input(std::int64_t step) const;
    std::int64_t count_wrong_guesses() const;
    void play_until(std::int64_t end, Work& work);
    void guess_until(std::int64_t end, Work& work);

    SharedGame& game_;
    net::Session& session_;
    const Clock* clock_;
    /// The input of the steps after those played.
    std::vector<StepInput> guesses_;
    /// The next step has ended the game on a guess, so it waits to be confirmed.
    bool blocked_ = false;
    bool catching_up_ = false;
};

}  // namespace tethys::detail
