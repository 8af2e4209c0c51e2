#pragma once

#include <utility>
#include <vector>

#include <tethys/input/input.hpp>

namespace tethys::test {

/// Delivers `pending` at the next poll.
template <class Adapter, class Event>
struct ScriptedDevice final : Adapter {
    void poll(std::vector<Event>& events) override { events = std::exchange(pending, {}); }

    std::vector<Event> pending;
};

using ScriptedKeyboard = ScriptedDevice<KeyboardAdapter, KeyboardReport>;
using ScriptedMouse = ScriptedDevice<MouseAdapter, MouseReport>;
using ScriptedGamepads = ScriptedDevice<GamepadAdapter, GamepadReport>;
using ScriptedTouch = ScriptedDevice<TouchAdapter, TouchPoint>;

}  // namespace tethys::test
