#pragma once

#include <memory>
#include <string>

#include <tethys/core/signal.hpp>
#include <tethys/input/adapters.hpp>

namespace tethys {

/// One player's slot. While it is empty, nothing is held and the sticks are centred.
class Gamepad {
public:
    Gamepad(detail::InputState& state, int slot) : state_(&state), slot_(slot) {}

    bool connected() const;
    const std::string& name() const;

    bool held(GamepadButton button) const;
    bool pressed(GamepadButton button) const;
    bool released(GamepadButton button) const;

    /// From 0 to 1. For a trigger or a stick's direction, it starts to grow where the dead zone ends.
    float value(GamepadButton button) const;

    /// No longer than 1, with y down.
    Vec2 left_stick() const;
    Vec2 right_stick() const;

    /// Runs the heavy and the light motor, each from 0 to 1, for up to a minute. It replaces any earlier
    /// rumble.
    void rumble(float low, float high, Seconds duration) const;

private:
    detail::InputState* state_;
    int slot_;
};

struct GamepadButtonEvent {
    int slot = 0;
    GamepadButton button = GamepadButton::south;
    bool repeated = false;
};

/// A gamepad keeps its slot for as long as it is plugged in. It comes back to the same one if that is still
/// free, and otherwise takes the lowest that is.
class Gamepads {
public:
    explicit Gamepads(detail::InputState& state) : state_(state) {}

    static constexpr int slot_count = 8;

    /// Null disconnects them all.
    void set_adapter(std::shared_ptr<GamepadAdapter> adapter);
    bool has_adapter() const;

    Gamepad operator[](int slot) const;

    /// With the slot, when a gamepad has been plugged in or pulled out.
    Signal<int> connection_changed;
    /// For each press, and again while it is held.
    Signal<const GamepadButtonEvent&> button_down;

private:
    detail::InputState& state_;
};

}  // namespace tethys
