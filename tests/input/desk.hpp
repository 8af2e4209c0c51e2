#pragma once

#include <string>

#include "input/input_state.hpp"
#include "support/errors.hpp"
#include "support/printing.hpp"
#include "support/scripted_device.hpp"

namespace tethys::test {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

/// An input with one of each adapter, and cycles that the test runs.
struct Desk : testing::Test {
    Desk() {
        input.keyboard().set_adapter(keys);
        input.mouse().set_adapter(mouse);
        input.gamepads().set_adapter(pads);
        input.touch().set_adapter(screen);
    }

    void cycle(Nanoseconds elapsed = 10ms) {
        context.now += elapsed;
        state.poll();
        state.apply(context);
        state.deliver_actions();
    }

    /// Runs a cycle, and counts the steps of it in which `seen` holds.
    template <class Seen>
    int steps_that_see(int steps, const Seen& seen) {
        int count = 0;
        cycle();
        for (int step = 0; step < steps; ++step) {
            state.begin_step();
            count += seen() ? 1 : 0;
            state.end_step();
        }
        return count;
    }

    void key(Key which, bool down) const { keys->pending.emplace_back(KeyChange{which, down}); }

    void tap(Key which) const {
        key(which, true);
        key(which, false);
    }

    void plug(int device, std::uint64_t identity) const {
        pads->pending.push_back({device, GamepadReport::Connected{"pad", identity}});
    }
    void tilt(int device, GamepadAxis axis, float value) const {
        pads->pending.push_back({device, GamepadReport::Axis{axis, value}});
    }
    void push(int device, GamepadButton button, bool down) const {
        pads->pending.push_back({device, GamepadReport::Button{button, down}});
    }

    /// What has been heard since the last call.
    std::vector<std::string> news() { return std::exchange(heard, {}); }

    static std::string sign_of(KeyAction action) { return {"+=-"[static_cast<int>(action)]}; }

    Input input;
    detail::InputState& state = detail::InputState::of(input);
    detail::InputContext context{.repeat_delay = 400ms,
                                 .between_keyboard_events = 30ms,
                                 .between_mouse_events = 30ms,
                                 .between_gamepad_events = 30ms,
                                 .between_touch_events = 30ms,
                                 .dead_zone = 0.2F};
    std::shared_ptr<ScriptedKeyboard> keys = std::make_shared<ScriptedKeyboard>();
    std::shared_ptr<ScriptedMouse> mouse = std::make_shared<ScriptedMouse>();
    std::shared_ptr<ScriptedGamepads> pads = std::make_shared<ScriptedGamepads>();
    std::shared_ptr<ScriptedTouch> screen = std::make_shared<ScriptedTouch>();
    std::vector<std::string> heard;
    std::vector<Connection> connections;
};

}  // namespace tethys::test
