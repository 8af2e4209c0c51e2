#include <tethys/input/input.hpp>

namespace tethys {

using detail::InputPhase;

void detail::Buttons::set(std::uint8_t button, bool down) {
    if (held_[button] != down) {
        held_[button] = down;
        for (Edges* const edges : {&cycle_, &step_}) {
            (down ? edges->pressed : edges->released)[button] = true;
        }
    }
}

void Keyboard::poll() {
    keys_.forget_edges(InputPhase::cycle);
    events_.clear();
    if (adapter_) {
        adapter_->poll(events_);
    }
    for (const KeyEvent& event : events_) {
        keys_.set(code(event.key), event.down);
    }
}

void Mouse::poll(const Transform& to_surface) {
    buttons_.forget_edges(InputPhase::cycle);
    cycle_ = {};
    events_.clear();
    if (adapter_) {
        adapter_->poll(events_);
    }
    for (const MouseEvent& event : events_) {
        for (Changes* const changes : {&cycle_, &step_}) {
            changes->movement += to_surface * event.position - to_surface * on_display_;
            changes->wheel += event.wheel;
        }
        on_display_ = event.position;
        if (event.button) {
            buttons_.set(code(*event.button), event.down);
        }
    }
    position_ = to_surface * on_display_;
}

void Input::poll(const Transform& to_surface) {
    keyboard_.poll();
    mouse_.poll(to_surface);
}

void Input::set_phase(InputPhase phase) {
    keyboard_.phase_ = phase;
    mouse_.phase_ = phase;
}

void Input::forget_step() {
    keyboard_.keys_.forget_edges(InputPhase::step);
    mouse_.buttons_.forget_edges(InputPhase::step);
    mouse_.step_ = {};
}

}  // namespace tethys
