#include "input/random_player.hpp"

#include <algorithm>

namespace tethys::detail {

namespace {

/// On average, a control is left alone for so many cycles, and then held for so many.
constexpr int cycles_up = 45;
constexpr int cycles_down = 20;
/// No real one has this number.
constexpr int own_gamepad = -1;

}  // namespace

GamepadReport report_of(int device, GamepadButton button, bool down) {
    const int analog = static_cast<int>(button) - static_cast<int>(GamepadButton::left_stick_left);
    if (analog < 0) {
        return {device, GamepadReport::Button{button, down}};
    }
    // Each axis of a stick is two buttons, and each trigger is one.
    const bool trigger = button >= GamepadButton::left_trigger;
    const float end = trigger || analog % 2 == 1 ? 1.0F : -1.0F;
    return {device, GamepadReport::Axis{static_cast<GamepadAxis>(trigger ? analog - 4 : analog / 2),
                                        down ? end : 0.0F}};
}

void RandomPlayer::play(const InputState& input, Size display, InputReports& reports) {
    display_ = display;
    const auto set = [&](const Control& control, bool down) {
        std::visit([&, this](auto button) { this->report(button, down, reports); }, control.button);
    };
    std::erase_if(held_, [&](const Control& control) {
        const bool ends = random_.whole_between(1, cycles_down) == 1;
        if (ends) {
            set(control, false);
        }
        return ends;
    });
    input.action_set.for_each_button([&](const std::shared_ptr<Action>& button) {
        if (random_.whole_between(1, cycles_up) != 1 || button->controls.empty()) {
            return;
        }
        // The first control would be one player's alone.
        const int last = static_cast<int>(button->controls.size()) - 1;
        const Control& control =
            button->controls[input.seats.count() > 1 ? random_.whole_between(0, last) : 0];
        if (std::ranges::count(held_, control) == 0) {
            set(held_.emplace_back(control), true);
        }
    });
}

void RandomPlayer::report(Key key, bool down, InputReports& reports) {
    reports.keyboard.emplace_back(KeyChange{key, down});
}

void RandomPlayer::report(MouseButton button, bool down, InputReports& reports) {
    if (down) {
        mouse_ = Vec2{random_.fraction(), random_.fraction()} * display_.to_vec2();
    }
    if (button < MouseButton::wheel_up) {
        reports.mouse.push_back({.position = mouse_, .button = button, .down = down});
    } else if (down) {
        reports.mouse.push_back(
            {.position = mouse_, .wheel = {0.0F, button == MouseButton::wheel_up ? 1.0F : -1.0F}});
    }
}

void RandomPlayer::report(GamepadButton button, bool down, InputReports& reports) {
    if (!std::exchange(has_gamepad_, true)) {
        const GamepadReport plugging{own_gamepad, GamepadReport::Connected{"Random input", 0}};
        reports.gamepads.push_back(plugging);
    }
    reports.gamepads.push_back(report_of(own_gamepad, button, down));
}

}  // namespace tethys::detail
