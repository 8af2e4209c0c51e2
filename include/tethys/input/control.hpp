#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include <tethys/input/key.hpp>

namespace tethys {

namespace detail {
struct InputState;
}

enum class KeyAction : std::uint8_t { pressed, repeated, released };

/// Each notch of the wheel is a press and a release.
enum class MouseButton : std::uint8_t { left, middle, right, back, forward, wheel_up, wheel_down };

/// By place: `south` is A on one maker's pad and a cross on another's. The triggers, and the four directions
/// of each stick, are buttons too, which are held from half way on.
enum class GamepadButton : std::uint8_t {
    // clang-format off
    south, east, west, north, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder,
    up, down, left, right,
    left_stick_left, left_stick_right, left_stick_up, left_stick_down,
    right_stick_left, right_stick_right, right_stick_up, right_stick_down,
    left_trigger, right_trigger,
    // clang-format on
};

/// Anything that a player can press.
struct Control {
    Control(Key key) : button(key) {}
    Control(MouseButton on_mouse) : button(on_mouse) {}
    /// With no slot, it is that button of every gamepad.
    Control(GamepadButton on_pad, std::optional<int> pad_slot = {}) : button(on_pad), slot(pad_slot) {}

    /// Such as "space", "mouse_left", "pad_south", or "pad2_south" for the gamepad in slot 1. Letter case
    /// does not matter. An unknown name is an error that offers the nearest known one.
    static Control named(std::string_view name);
    std::string name() const;

    bool operator==(const Control&) const = default;

    std::variant<Key, MouseButton, GamepadButton> button;
    std::optional<int> slot{};
};

}  // namespace tethys
