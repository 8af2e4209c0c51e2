#include "core/checks.hpp"
#include "input/input_state.hpp"

namespace tethys {
namespace detail {
namespace {

constexpr int first_analog = static_cast<int>(GamepadButton::left_stick_left);
constexpr int last_analog = static_cast<int>(GamepadButton::right_trigger);

/// Zero inside the zone, and growing evenly from its edge to 1.
float beyond(float dead_zone, float amount) {
    return std::clamp((amount - dead_zone) / (1.0F - dead_zone), 0.0F, 1.0F);
}

}  // namespace

void require_rumble(float low, float high, Seconds duration) {
    for (const float strength : {low, high}) {
        require_in_range(strength, 0.0F, 1.0F, "the strength of a rumble");
    }
    require_in_range(duration.count(), 0.0, 60.0, "the seconds that a rumble lasts");
}

void GamepadsState::apply(const std::vector<GamepadReport>& reports) {
    for (int slot = 0; replaced && slot < Gamepads::slot_count; ++slot) {
        apply(slot, GamepadReport::Disconnected{});
    }
    replaced = false;
    for (const GamepadReport& report : reports) {
        const auto slot =
            static_cast<int>(std::ranges::find(slots, report.device, &Slot::device) - slots.begin());
        if (slot < Gamepads::slot_count) {
            std::visit([&](const auto& change) { apply(slot, change); }, report.change);
        } else if (const auto* const pad = std::get_if<GamepadReport::Connected>(&report.change)) {
            connect(report.device, *pad);
        }
    }
    repeater_.fire(input.context.now, input.context.between_gamepad_events, [this](const auto& held) {
        input.gamepads.button_down.emit({held.first, held.second, true});
    });
}

void GamepadsState::connect(int device, const GamepadReport::Connected& pad) {
    Slot& best = *std::ranges::min_element(slots, {}, [&](const Slot& slot) {
        return std::pair(slot.device.has_value(), slot.identity != pad.identity);
    });
    if (!best.device) {
        best.device = device;
        best.identity = pad.identity;
        best.name = pad.name;
        input.gamepads.connection_changed.emit(static_cast<int>(&best - slots.data()));
    }
}

void GamepadsState::apply(int slot, const GamepadReport::Disconnected& /*change*/) {
    if (std::exchange(slots[slot].device, {})) {
        slots[slot].name.clear();
        release(slot);
        input.seats.unplug(slot);
        input.gamepads.connection_changed.emit(slot);
    }
}

void GamepadsState::apply(int slot, const GamepadReport::Button& change) {
    if (!slots[slot].buttons.set(change.button, change.down)) {
        return;
    }
    input.focus.note({change.button, slot}, change.down);
    if (change.down) {
        input.note_press({change.button, slot});
        repeater_.start({slot, change.button}, input.context.now + input.context.repeat_delay);
        input.gamepads.button_down.emit({slot, change.button, false});
    } else {
        repeater_.stop({slot, change.button});
    }
}

void GamepadsState::apply(int slot, const GamepadReport::Axis& change) {
    slots[slot].axes.at(static_cast<int>(change.axis)) =
        std::clamp(require_finite(change.value, "a gamepad's axis"), -1.0F, 1.0F);
    for (int code = first_analog; code <= last_analog; ++code) {
        const auto button = static_cast<GamepadButton>(code);
        // It lets go a little lower than it takes hold, so that a trembling thumb is one press.
        const float threshold = slots[slot].buttons.held(button) ? 0.4F : 0.5F;
        apply(slot, GamepadReport::Button{button, value(slot, button) >= threshold});
    }
}

void GamepadsState::release(int slot) {
    slots[slot].axes = {};
    slots[slot].buttons.for_each_held(
        [&](GamepadButton button) { apply(slot, GamepadReport::Button{button, false}); });
}

void GamepadsState::release_all() {
    for (int slot = 0; slot < Gamepads::slot_count; ++slot) {
        release(slot);
    }
}

Vec2 GamepadsState::stick(int slot, GamepadAxis across) const {
    const Vec2 raw{slots[slot].axes[static_cast<int>(across)],
                   slots[slot].axes[static_cast<int>(across) + 1]};
    const float length = beyond(input.context.dead_zone, raw.length());
    return length > 0.0F ? raw * (length / raw.length()) : Vec2{};
}

float GamepadsState::value(int slot, GamepadButton button) const {
    if (button < GamepadButton::left_stick_left || button > GamepadButton::right_trigger) {
        return slots[slot].buttons.held(button) ? 1.0F : 0.0F;
    }
    if (button >= GamepadButton::left_trigger) {
        const GamepadAxis axis =
            button == GamepadButton::left_trigger ? GamepadAxis::left_trigger : GamepadAxis::right_trigger;
        return beyond(input.context.dead_zone, slots[slot].axes[static_cast<int>(axis)]);
    }
    const Vec2 tilt =
        stick(slot, button < GamepadButton::right_stick_left ? GamepadAxis::left_x : GamepadAxis::right_x);
    return std::max(
        0.0F, std::array{-tilt.x, tilt.x, -tilt.y, tilt.y}[(static_cast<int>(button) - first_analog) % 4]);
}

}  // namespace detail

bool Gamepad::connected() const { return state_->pads.slots[slot_].device.has_value(); }
const std::string& Gamepad::name() const { return state_->pads.slots[slot_].name; }

bool Gamepad::held(GamepadButton button) const { return state_->pads.slots[slot_].buttons.held(button); }

bool Gamepad::pressed(GamepadButton button) const {
    return state_->pads.slots[slot_].buttons.pressed(button, state_->phase);
}

bool Gamepad::released(GamepadButton button) const {
    return state_->pads.slots[slot_].buttons.released(button, state_->phase);
}

float Gamepad::value(GamepadButton button) const { return state_->pads.value(slot_, button); }
Vec2 Gamepad::left_stick() const { return state_->pads.stick(slot_, GamepadAxis::left_x); }
Vec2 Gamepad::right_stick() const { return state_->pads.stick(slot_, GamepadAxis::right_x); }

void Gamepad::rumble(float low, float high, Seconds duration) const {
    detail::require_rumble(low, high, duration);
    const detail::GamepadsState& pads = state_->pads;
    if (const std::optional<int> device = pads.slots[slot_].device;
        device && pads.outlet() && !pads.replaced) {
        pads.adapter->rumble(*device, low, high, duration);
    }
}

void Gamepads::set_adapter(std::shared_ptr<GamepadAdapter> adapter) { state_.pads.plug(std::move(adapter)); }
bool Gamepads::has_adapter() const { return state_.pads.adapter != nullptr; }

Gamepad Gamepads::operator[](int slot) const {
    return {state_, detail::require_in_range(slot, 0, slot_count - 1, "a gamepad's slot")};
}

}  // namespace tethys
