#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include <tethys/input/actions.hpp>
#include <tethys/input/gamepads.hpp>
#include <tethys/input/keyboard.hpp>
#include <tethys/input/mouse.hpp>
#include <tethys/input/player.hpp>
#include <tethys/input/touch.hpp>

namespace tethys {

/// `keyboard` stands for the mouse too.
enum class InputDevice : std::uint8_t { keyboard, gamepad, touch };

/// An engine's input: its devices, and the actions that they drive. All events are raised in the cycle.
class Input : public detail::Opaque<std::unique_ptr<detail::InputState>> {
public:
    Input();
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input();

    static constexpr int max_players = 8;

    /// In an online game, these four are errors: only each machine's own side has devices.
    Keyboard& keyboard() const;
    Mouse& mouse() const;
    Gamepads& gamepads() const;
    Touch& touch() const;

    Actions& actions() const;

    /// From 0. On one machine, asking for any but the first splits the keyboard and shares the gamepads out.
    Player player(int index) const;
    /// How many the game has room for: the setting `players`, or more if `player` has been asked for more.
    /// Online, it is what the host has chosen.
    int player_count() const;

    /// The state of one of the first player's actions, counted as that of a key is. An unknown name is an
    /// error that offers the nearest.
    bool held(std::string_view button) const;
    bool pressed(std::string_view button) const;
    bool released(std::string_view button) const;

    /// From -1 to 1. For a button it is from 0 to 1, which a trigger fills gradually.
    float axis(std::string_view name) const;
    /// No longer than 1, with y down.
    Vec2 vector(std::string_view name) const;

    /// Whether the game's window has the keyboard. When it loses it, all that is held is released.
    bool focused() const;

    /// What to call a control on the screen. For a key, that is what the player's layout prints on it: "Z"
    /// for `Key::w` on AZERTY. The rest have English names, such as "Left Shift" and "Pad South".
    std::string label(const Control& control) const;

    /// The kind of device on which the player has last pressed something. A page's virtual gamepad is
    /// `touch`.
    InputDevice device_in_use() const;
    /// What to press for an action on that device: "E", a gamepad's "A" or "✕", or on a touch screen the
    /// action's name, which its virtual button bears. Empty if the action has no control.
    std::string prompt(std::string_view button) const;

    Signal<bool> focus_changed;
    /// With the index of a player who has joined or dropped out. The first player joins in the first cycle.
    Signal<int> player_changed;
    /// Before the steps of its cycle.
    Signal<const Command&> command;
};

}  // namespace tethys
