#include <algorithm>
#include <ranges>
#include <vector>

#include <fmt/core.h>

#include <tethys/core/error.hpp>
#include <tethys/input/gamepads.hpp>

#include "core/text.hpp"

namespace tethys {
namespace {

/// Each control has one name that comes first, and may have others.
struct ControlNames {
    std::vector<std::string> names;
    std::vector<Control> controls;

    static const ControlNames& all() {
        static const ControlNames table;
        return table;
    }

private:
    ControlNames() {
        add(Key::a,
            "a b c d e f g h i j k l m n o p q r s t u v w x y z "
            "digit_1 digit_2 digit_3 digit_4 digit_5 digit_6 digit_7 digit_8 digit_9 digit_0 "
            "enter escape backspace tab space minus equals left_bracket right_bracket backslash");
        add(Key::semicolon,
            "semicolon apostrophe grave comma period slash caps_lock "
            "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 "
            "print_screen scroll_lock pause insert home page_up delete_forward end page_down right left down "
            "up "
            "num_lock keypad_divide keypad_multiply keypad_minus keypad_plus keypad_enter "
            "keypad_1 keypad_2 keypad_3 keypad_4 keypad_5 keypad_6 keypad_7 keypad_8 keypad_9 keypad_0 "
            "keypad_period");
        add(Key::left_control,
            "left_control left_shift left_alt left_super right_control right_shift right_alt right_super");
        add(Key::digit_1, "1 2 3 4 5 6 7 8 9 0");
        add(Key::delete_forward, "delete");
        add(Key::enter, "return esc");
        add(Key::left_control, "ctrl shift alt");
        add(MouseButton::left, "left middle right back forward wheel_up wheel_down", "mouse_");
        add_gamepad("pad_", std::nullopt);
        for (int slot = 0; slot < Gamepads::slot_count; ++slot) {
            add_gamepad(fmt::format("pad{}_", slot + 1), slot);
        }
        // Some keyboards have keys that the US one lacks, and a player may choose those.
        for (int code = 0; code < 256; ++code) {
            add(static_cast<Key>(code), std::to_string(code), "key_");
        }
    }

    void add_gamepad(const std::string& prefix, std::optional<int> slot) {
        add(GamepadButton::south,
            "south east west north back guide start left_stick right_stick left_shoulder right_shoulder up "
            "down left right "
            "left_stick_left left_stick_right left_stick_up left_stick_down "
            "right_stick_left right_stick_right right_stick_up right_stick_down left_trigger right_trigger",
            prefix, slot);
        add(GamepadButton::south, "a b x y", prefix, slot);
    }

    /// Names `first` and those that follow it.
    template <class Button>
    void add(Button first, const std::string& words, const std::string& prefix = {},
             std::optional<int> slot = {}) {
        int code = static_cast<int>(first);
        for (const auto word : std::views::split(words, ' ')) {
            names.push_back(prefix + std::string(word.begin(), word.end()));
            controls.emplace_back(static_cast<Button>(code++)).slot = slot;
        }
    }
};

}  // namespace

Control Control::named(std::string_view name) {
    const auto& [names, controls] = ControlNames::all();
    std::string wanted = detail::to_lower(detail::trim(name));
    std::ranges::replace(wanted, ' ', '_');
    const auto found = std::ranges::find(names, wanted);
    if (found == names.end()) {
        throw Error(ErrorCode::not_found, fmt::format("there is no key or button \"{}\"{}",
                                                      name.substr(0, 80), detail::suggest(name, names)));
    }
    return controls[found - names.begin()];
}

std::string Control::name() const {
    const auto& [names, controls] = ControlNames::all();
    const auto found = std::ranges::find(controls, *this);
    if (found == controls.end()) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("there is no such control: only a gamepad's has a slot, from 0 to {}",
                                Gamepads::slot_count - 1));
    }
    return names[found - controls.begin()];
}

}  // namespace tethys
