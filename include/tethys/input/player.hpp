#pragma once

#include <string>
#include <string_view>

#include <tethys/core/geometry.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/core/time.hpp>
#include <tethys/input/control.hpp>

namespace tethys {

/// One player's own actions, whether they sit at this machine or at another. See docs/players.md. In C++, it
/// is cheap to copy, and valid for as long as its engine is.
class Player {
public:
    /// For the engine. A game gets a player from `Input::player`.
    Player(detail::InputState& state, int index) : state_(&state), index_(index) {}

    /// Which of the game's players this is. In C++, it counts from 0.
    int index() const { return index_; }

    /// Whether the player has joined, and not dropped out since. All the actions of an absent player are at
    /// rest.
    bool present() const;

    /// What the player has called themselves online, in up to 32 characters. Offline, it is empty.
    const std::string& name() const;

    /// Whether the player holds a button action, or a part such as "move.up". An unknown name is an error
    /// that offers the nearest.
    bool held(std::string_view button) const;

    /// Whether the player has pressed a button action: in `fixed_update` since the step before, and elsewhere
    /// since the cycle before.
    bool pressed(std::string_view button) const;

    /// Whether the player has released a button action: in `fixed_update` since the step before, and
    /// elsewhere since the cycle before.
    bool released(std::string_view button) const;

    /// The value of the player's axis action, from -1 to 1. For a button action it is from 0 to 1, which a
    /// trigger fills gradually.
    float axis(std::string_view name) const;

    /// The value of the player's vector action, such as "move". It is no longer than 1, with y down.
    Vec2 vector(std::string_view name) const;

    /// Gives what this player is to press for a button action: a button of their gamepad if they have one,
    /// and otherwise a key in their half of the keyboard. With one player, it is the input's own `prompt`.
    std::string prompt(std::string_view button) const;

    /// Shakes the gamepad that the player holds, if any, for up to a minute. `low` is the strength of the
    /// heavy motor and `high` that of the light one, each from 0 to 1.
    void rumble(float low, float high, Seconds duration) const;

private:
    detail::InputState* state_;
    int index_;
};

/// What a player tells the game besides their actions, such as a choice in a menu. `Net::send` makes one.
struct Command {
    /// The index of the player who sent the command, from 0.
    int player = 0;
    /// The name that the sender gave the command, which says what it is for.
    std::string id{};
    /// The values that came with the command. Online, another machine has written them, so check them before
    /// you act on them.
    Properties data{};
};

}  // namespace tethys
