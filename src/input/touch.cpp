#include "core/checks.hpp"
#include "input/input_state.hpp"

namespace tethys {
namespace detail {

void TouchState::apply(const std::vector<TouchPoint>& reports) {
    if (std::exchange(replaced, false)) {
        release_all();
    }
    for (const auto& [id, position, phase] : reports) {
        apply(TouchPoint{id, input.context.to_surface * require_finite(position, "a finger's position"),
                         phase});
    }
    if (!unannounced_moves_.empty() &&
        throttle_.take(input.context.now, input.context.between_touch_events)) {
        announce_moves();
    }
}

void TouchState::apply(TouchPoint point) {
    const auto known = std::ranges::find(contacts, point.id, &TouchPoint::id);
    if ((known == contacts.end()) != (point.phase == TouchPhase::began)) {
        return;
    }
    if (point.phase == TouchPhase::began) {
        contacts.push_back(point);
        input.note_touch();
        input.touch.touch_began.emit(point);
    } else if (point.phase != TouchPhase::moved) {
        contacts.erase(known);
        std::erase(unannounced_moves_, point.id);
        input.touch.touch_ended.emit(point);
    } else if (known->position != point.position) {
        *known = point;
        if (std::ranges::count(unannounced_moves_, point.id) == 0) {
            unannounced_moves_.push_back(point.id);
        }
    }
    gestures_.follow(point, input.context.now, input.scale() * input.context.pixel_density, input.touch);
}

void TouchState::announce_moves() {
    for (const TouchPoint& contact : contacts) {
        if (std::erase(unannounced_moves_, contact.id) > 0) {
            input.touch.touch_moved.emit(contact);
        }
    }
}

void TouchState::release_all() {
    while (!contacts.empty()) {
        apply(TouchPoint{contacts.front().id, contacts.front().position, TouchPhase::cancelled});
    }
}

}  // namespace detail

void Touch::set_adapter(std::shared_ptr<TouchAdapter> adapter) { state_.fingers.plug(std::move(adapter)); }
bool Touch::has_adapter() const { return state_.fingers.adapter != nullptr; }
std::span<const TouchPoint> Touch::contacts() const { return state_.fingers.contacts; }

}  // namespace tethys
