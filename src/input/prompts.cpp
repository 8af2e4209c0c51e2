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

InputDevice kind_of_pad(const Gamepad& pad) {
    return pad.name() == virtual_pad_name ? InputDevice::touch : InputDevice::gamepad;
}

}  // namespace

void detail::InputState::note_press(const Control& control) {
    // Desktops and browsers also report the first finger as the mouse.
    constexpr std::chrono::milliseconds echo{500};
    if (std::holds_alternative<GamepadButton>(control.button)) {
        slot_in_use = control.slot.value_or(0);
        device_in_use = kind_of_pad(Gamepad(*this, slot_in_use));
    } else if (std::holds_alternative<Key>(control.button) || !last_touch ||
               context.now - *last_touch > echo) {
        device_in_use = InputDevice::keyboard;
    }
}

void detail::InputState::note_touch() {
    device_in_use = InputDevice::touch;
    last_touch = context.now;
}

detail::InputState::Prompted detail::InputState::prompted(std::optional<int> player) {
    if (!player || seats.count() == 1 || seats.remote) {
        return {device_in_use, slot_in_use};
    }
    for (int slot = 0; slot < Gamepads::slot_count; ++slot) {
        if (seats.owner_of_pad(slot) == *player) {
            return {kind_of_pad(Gamepad(*this, slot)), slot, player};
        }
    }
    // The keyboard has two halves, so any further player will join with a gamepad.
    return {*player < 2 ? InputDevice::keyboard : InputDevice::gamepad, slot_in_use, player};
}

std::string detail::InputState::prompt(std::string_view button, std::optional<int> player) {
    const Prompted wanted = prompted(player);
    const std::vector<Control>& controls = owner.actions().bindings(button);
    const auto is_own = [&](const Control& control) {
        return !wanted.player || std::holds_alternative<GamepadButton>(control.button) ||
               seats.owner_of_key(control) == wanted.player;
    };
    const auto found = std::ranges::find_if(controls, [&](const Control& control) {
        if (std::holds_alternative<GamepadButton>(control.button)) {
            return wanted.device != InputDevice::keyboard &&
                   control.slot.value_or(wanted.slot) == wanted.slot;
        }
        return wanted.device == InputDevice::keyboard && is_own(control);
    });
    if (found == controls.end()) {
        const auto other = std::ranges::find_if(controls, is_own);
        return other == controls.end() ? "" : owner.label(*other);
    }
    if (wanted.device == InputDevice::touch) {
        return std::string(button);
    }
    for (const PadLabels& labels : pad_labels) {
        if (Control(labels.button).button == found->button) {
            return labels.names[maker_of_pad(Gamepad(*this, wanted.slot).name())];
        }
    }
    return owner.label(*found);
}

InputDevice Input::device_in_use() const { return inside_->device_in_use; }
std::string Input::prompt(std::string_view button) const { return inside_->prompt(button, std::nullopt); }
std::string Player::prompt(std::string_view button) const { return state_->prompt(button, index_); }

}  // namespace tethys
