#pragma once

#include <array>
#include <functional>

#include <tethys/input/input.hpp>

#include "input/player_input.hpp"

namespace tethys::detail {

struct Action;

/// Who the players are, and whose each control is.
///
/// An online game has no devices. Each of its players' buttons then acts as a control of its own, which is
/// bound to just that button, so that focus and polling work as they do on one machine.
class Seats {
public:
    explicit Seats(InputState& input) : input_(input) {}

    /// The engine's, which knows the setting.
    std::function<int()> configured = [] { return 1; };
    /// The players' input comes from `apply_remote`.
    bool remote = false;
    /// Online, it reaches the gamepad of a player at this machine.
    std::function<void(int player, float low, float high, Seconds duration)> rumble_remote;
    /// Those that the next cycle delivers.
    std::vector<Command> commands;
    /// Asking for a player makes no room for them.
    bool fixed = false;

    int count() const {
        return fixed ? configured() : chosen_count_.value_or(std::max(configured(), asked_for_));
    }
    void set_count(int count);
    void ask_for(int player) { asked_for_ = std::max(asked_for_, player + 1); }

    bool is_present(int player) const { return seats_.at(player).announced; }
    const std::string& name_of(int player) const { return seats_.at(player).name; }

    /// The player whose control has been pressed, who may join by that. Negative if there is no room for
    /// them. A key seats its player only if it `reaches_game`, as working a menu must leave the seat to a
    /// gamepad.
    int take_press(const Control& control, bool reaches_game);
    /// Negative for a gamepad that is nobody's.
    int owner_of_pad(int slot) const { return count() == 1 ? 0 : pad_owners_.at(slot) - 1; }
    /// Whose a key or a button of the mouse is.
    int owner_of_key(const Control& control) const;
    void unplug(int slot) { pad_owners_.at(slot) = 0; }

    void apply_remote(int player, const PlayerInput& next);
    /// From 0 to 1.
    float remote_value(int player, const Action& button) const;
    static bool is_remote(const Control& control) { return control.slot >= first_remote_slot; }
    static Control remote_control(int player, int number);

    /// Raises the events of players who have come or gone, and then those of the commands.
    void announce();

    void transfer(Archive& archive);

private:
    static constexpr int first_remote_slot = 100;

    struct Seat {
        bool uses_keyboard = false;
        /// What the game has last been told.
        bool announced = false;
        /// Online: its player's last input, and their name.
        PlayerInput last;
        std::string name;
    };

    bool should_be_present(int player) const;
    void tell_widgets(const PlayerInput& last, const PlayerInput& next) const;

    InputState& input_;
    int asked_for_ = 1;
    std::optional<int> chosen_count_;
    std::array<Seat, Input::max_players> seats_;
    /// From 1, and zero for nobody.
    std::array<int, Gamepads::slot_count> pad_owners_{};
};

}  // namespace tethys::detail
