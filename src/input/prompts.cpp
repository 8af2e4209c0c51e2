// Which device is in use, and what to press on it.

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "input/input_state.hpp"

namespace tethys {
namespace {

/// What a page calls the stick and the buttons that it shows on a touch screen.
constexpr std::string_view virtual_pad_name = "Touch pad";

struct PadLabels {
    GamepadButton button;
    /// On an Xbox's, a PlayStation's and a Nintendo's.
    std::array<const char*, 3> names;
};

constexpr std::array<PadLabels, 14> pad_labels{{
    {GamepadButton::south, {"A", "✕", "B"}},
    {GamepadButton::east, {"B", "○", "A"}},
    {GamepadButton::west, {"X", "□", "Y"}},
    {GamepadButton::north, {"Y", "△", "X"}},
    {GamepadButton::left_shoulder, {"LB", "L1", "L"}},
    {GamepadButton::right_shoulder, {"RB", "R1", "R"}},
    {GamepadButton::left_trigger, {"LT", "L2", "ZL"}},
    {GamepadButton::right_trigger, {"RT", "R2", "ZR"}},
    {GamepadButton::start, {"Menu", "Options", "+"}},
    {GamepadButton::back, {"View", "Share", "−"}},
    {GamepadButton::left, {"←", "←", "←"}},
    {GamepadButton::right, {"→", "→", "→"}},
    {GamepadButton::up, {"↑", "↑", "↑"}},
    {GamepadButton::down, {"↓", "↓", "↓"}},
}};

/// A place in `PadLabels::names`. Browsers give the maker's USB number in the name.
std::size_t maker_of_pad(std::string_view name) {
    const auto has = [lower = detail::to_lower(name)](std::initializer_list<const char*> words) {
        return std::ranges::any_of(words,
                                   [&](const char* word) { return lower.find(word) != std::string::npos; });
    };
    if (has({"playstation", "ps3", "ps4", "ps5", "dualshock", "dualsense", "054c"})) {
        return 1;
    }
    return has({"nintendo", "joy-con", "057e"}) ? 2 : 0;
}

}  // namespace

void detail::InputState::note_press(const Control& control) {
    // Desktops and browsers also report the first finger as the mouse.
    constexpr std::chrono::milliseconds echo{500};
    if (std::holds_alternative<GamepadButton>(control.button)) {
        slot_in_use = control.slot.value_or(0);
        device_in_use = Gamepad(*this, slot_in_use).name() == virtual_pad_name ? InputDevice::touch
                                                                               : InputDevice::gamepad;
    } else if (std::holds_alternative<Key>(control.button) || !last_touch ||
               context.now - *last_touch > echo) {
        device_in_use = InputDevice::keyboard;
    }
}

void detail::InputState::note_touch() {
    device_in_use = InputDevice::touch;
    last_touch = context.now;
}

InputDevice Input::device_in_use() const { return inside_->device_in_use; }

std::string Input::prompt(std::string_view button) const {
    const std::vector<Control>& controls = actions().bindings(button);
    const auto found = std::ranges::find_if(controls, [this](const Control& control) {
        return std::holds_alternative<GamepadButton>(control.button) ==
                   (device_in_use() != InputDevice::keyboard) &&
               control.slot.value_or(inside_->slot_in_use) == inside_->slot_in_use;
    });
    if (found == controls.end()) {
        return controls.empty() ? "" : label(controls.front());
    }
    if (device_in_use() == InputDevice::touch) {
        return std::string(button);
    }
    for (const PadLabels& labels : pad_labels) {
        if (Control(labels.button).button == found->button) {
            return labels.names[maker_of_pad(Gamepad(*inside_, inside_->slot_in_use).name())];
        }
    }
    return label(*found);
}

}  // namespace tethys
