#pragma once

#include <bitset>
#include <deque>

#include "input/input_state.hpp"
#include "net/rate_limits.hpp"

namespace tethys::detail {

/// Turns the devices of a machine's own side into its player's input for each step.
class InputSampler {
public:
    static constexpr std::size_t max_waiting_commands = 256;

    InputSampler(InputState& side, std::string name);
    InputSampler(const InputSampler&) = delete;
    InputSampler& operator=(const InputSampler&) = delete;
    ~InputSampler() { side_.focus.on_free_press = nullptr; }

    /// Gives the side the actions of the game, on which the player's own bindings then hold.
    void follow(const ActionSet& game);
    /// In each of the side's cycles, so that no press is lost between two steps.
    void gather();
    /// For the next step.
    std::string take(Nanoseconds now);
    /// While the player is not in the match.
    void drop();

    /// Throws if too many wait.
    void add(Command command);

private:
    InputState& side_;
    std::string name_;
    bool introduced_ = false;
    /// The game's buttons: their names by their numbers.
    std::map<int, std::string> buttons_;
    std::pair<const ActionSet*, std::uint32_t> followed_{};
    std::bitset<max_shared_buttons> pressed_;
    std::bitset<max_shared_buttons> released_;
    std::uint8_t menu_presses_ = 0;
    /// What the last step has got, unless its sticks have been held over.
    std::vector<PlayerInput::Button> fresh_buttons_;
    std::deque<Command> commands_;
    /// Half of what a host allows.
    net::TokenBucket command_bytes_{8000.0, 8000.0};
};

}  // namespace tethys::detail
