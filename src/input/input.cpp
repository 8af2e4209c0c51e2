#include "input/input_state.hpp"

namespace tethys {
namespace detail {

InputReports& InputState::poll() {
    keys.poll(reports_.keyboard);
    if (std::exchange(keys.owes_copied, false)) {
        reports_.keyboard.emplace_back(ClipboardText{keys.copied});
    }
    pointer.poll(reports_.mouse);
    fingers.poll(reports_.touch);
    pads.poll(reports_.gamepads);
    return reports_;
}

void InputState::apply(const InputContext& latest) {
    context = latest;
    forget(InputPhase::cycle);
    keys.apply(reports_.keyboard);

    // Only the keyboard's reports are in order with the focus. The click that brought it back must count.
    const bool lost = std::exchange(lost_focus, false);
    if (lost && focused) {
        release_pointers_and_pads();
    }
    pointer.apply(reports_.mouse);
    fingers.apply(reports_.touch);
    pads.apply(reports_.gamepads);
    if (lost && !focused) {
        release_pointers_and_pads();
    }
}

void InputState::release_pointers_and_pads() {
    pointer.release_all();
    fingers.release_all();
    pads.release_all();
}

void InputState::end_step() {
    forget(InputPhase::step);
    phase = InputPhase::cycle;
}

void InputState::forget(InputPhase which) {
    keys.keys.forget(which);
    keys.typed.forget(which);
    pointer.buttons.forget(which);
    pointer.changes.forget(which);
    for (GamepadsState::Slot& slot : pads.slots) {
        slot.buttons.forget(which);
    }
    action_set.for_each_button([which](const auto& button) { button->edges.forget(which); });
}

void InputState::disconnect() {
    keyboard.stop_text_input();
    mouse.set_captured(false);
    keys.clipboard_readers.reset();
    keys.plug(nullptr);
    pointer.plug(nullptr);
    fingers.plug(nullptr);
    pads.plug(nullptr);
}

}  // namespace detail

using detail::Action;

Input::Input() : Opaque(std::make_unique<detail::InputState>(*this)) {}
Input::~Input() = default;

Keyboard& Input::keyboard() const { return inside_->keyboard; }
Mouse& Input::mouse() const { return inside_->mouse; }
Gamepads& Input::gamepads() const { return inside_->gamepads; }
Touch& Input::touch() const { return inside_->touch; }
Actions& Input::actions() const { return inside_->actions; }
bool Input::focused() const { return inside_->focused; }

bool Input::held(std::string_view button) const {
    return inside_->action_set.find(button, Action::Kind::button).polled && !inside_->focus.is_modal();
}

bool Input::pressed(std::string_view button) const {
    return inside_->action_set.find(button, Action::Kind::button).edges[inside_->phase].pressed &&
           !inside_->focus.is_modal();
}

bool Input::released(std::string_view button) const {
    return inside_->action_set.find(button, Action::Kind::button).edges[inside_->phase].released;
}

float Input::axis(std::string_view name) const {
    const Action& action = inside_->action_set.find(name, Action::Kind::axis);
    const detail::FocusStack& focus = inside_->focus;
    return action.parts.empty() ? focus.value(action)
                                : focus.value(*action.parts[1]) - focus.value(*action.parts[0]);
}

Vec2 Input::vector(std::string_view name) const {
    const Action& action = inside_->action_set.find(name, Action::Kind::vector);
    const auto part = [&](int index) { return inside_->focus.value(*action.parts[index]); };
    const Vec2 sum{part(1) - part(0), part(3) - part(2)};
    return sum / std::max(sum.length(), 1.0F);
}

}  // namespace tethys
