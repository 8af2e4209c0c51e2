#include <cmath>

#include "core/checks.hpp"
#include "input/input_state.hpp"

namespace tethys {
namespace detail {

void MouseState::apply(const std::vector<MouseReport>& reports) {
    if (std::exchange(replaced, false)) {
        release_all();
    }
    for (const MouseReport& report : reports) {
        apply(report);
    }
    if (unannounced_movement_ != Vec2{} &&
        throttle_.take(input.context.now, input.context.between_mouse_events)) {
        announce({});
    }
}

void MouseState::apply(const MouseReport& report) {
    require_finite(report.position + report.captured_movement + report.wheel, "all that a mouse reports");
    const std::optional<Vec2> last = std::exchange(on_display, report.position);
    const Vec2 movement =
        (report.position - last.value_or(report.position) + report.captured_movement) * input.scale();
    unannounced_movement_ += movement;
    changes.add([&](Changes& sum) { sum = {sum.movement + movement, sum.wheel + report.wheel}; });
    turn_wheel(report.wheel.y);

    const bool changed = report.button && set_button(*report.button, report.down);
    if (changed || report.wheel != Vec2{} || !last) {
        announce({.wheel = report.wheel,
                  .button = changed ? report.button : std::nullopt,
                  .down = changed && report.down});
    }
}

bool MouseState::set_button(MouseButton button, bool down) {
    const bool changed = buttons.set(button, down);
    if (changed) {
        input.focus.note(button, down);
        if (down) {
            input.note_press(button);
        }
    }
    return changed;
}

void MouseState::turn_wheel(float notches) {
    constexpr float most_at_once = 64.0F;
    part_of_a_notch_ += std::clamp(notches, -most_at_once, most_at_once);
    while (std::abs(part_of_a_notch_) >= 1.0F) {
        const MouseButton way = part_of_a_notch_ > 0.0F ? MouseButton::wheel_up : MouseButton::wheel_down;
        part_of_a_notch_ -= std::copysign(1.0F, part_of_a_notch_);
        set_button(way, true);
        set_button(way, false);
    }
}

void MouseState::release_all() {
    buttons.for_each_held([this](MouseButton button) {
        set_button(button, false);
        announce({.button = button});
    });
}

void MouseState::announce(MouseEvent event) {
    event.position = input.mouse.position();
    event.movement = std::exchange(unannounced_movement_, {});
    event.modifiers = input.keyboard.modifiers();
    input.mouse.mouse_event.emit(event);
}

}  // namespace detail

void Mouse::set_adapter(std::shared_ptr<MouseAdapter> adapter) { state_.pointer.plug(std::move(adapter)); }
bool Mouse::has_adapter() const { return state_.pointer.adapter != nullptr; }

Vec2 Mouse::position() const {
    return state_.context.to_surface * state_.pointer.on_display.value_or(Vec2{});
}

PointInView Mouse::place() const {
    return state_.pointer.locate ? state_.pointer.locate(position())
                                 : PointInView{{}, position(), position()};
}

Vec2 Mouse::movement() const { return state_.pointer.changes[state_.phase].movement; }
Vec2 Mouse::wheel() const { return state_.pointer.changes[state_.phase].wheel; }

bool Mouse::held(MouseButton button) const { return state_.pointer.buttons.held(button); }
bool Mouse::pressed(MouseButton button) const { return state_.pointer.buttons.pressed(button, state_.phase); }
bool Mouse::released(MouseButton button) const {
    return state_.pointer.buttons.released(button, state_.phase);
}

bool Mouse::captured() const { return state_.pointer.captured; }

void Mouse::set_captured(bool captured) {
    if (std::exchange(state_.pointer.captured, captured) != captured && state_.pointer.outlet()) {
        state_.pointer.adapter->set_captured(captured);
    }
}

}  // namespace tethys
