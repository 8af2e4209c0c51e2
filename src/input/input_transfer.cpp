// What a snapshot has of the input. The devices are no part of the game, but its actions and handlers are.

#include "core/transfer.hpp"
#include "input/input_state.hpp"

namespace tethys::detail {

namespace {

/// For a signal that is there only while somebody waits for it.
template <class Event>
void transfer_awaited(Archive& archive, std::shared_ptr<Event>& event) {
    if (event && archive.restoring()) {
        event->disconnect_all();
    }
    archive.keep(event);
    if (event) {
        archive.field({}, *event);
    }
}

}  // namespace

void KeyboardState::transfer(Archive& archive) {
    archive.keep(wants_text);
    transfer_awaited(archive, clipboard_readers);
    transfer_surroundings(archive, [&] {
        archive.keep(keys);
        archive.keep(typed);
        archive.keep(symbols);
        archive.keep(repeater_);
    });
}

void MouseState::transfer(Archive& archive) {
    archive.keep(captured);
    transfer_surroundings(archive, [&] {
        archive.keep(buttons);
        archive.keep(changes);
        archive.keep(on_display);
        archive.keep(unannounced_movement_);
        archive.keep(throttle_);
        archive.keep(part_of_a_notch_);
    });
}

void GamepadsState::transfer(Archive& archive) {
    transfer_surroundings(archive, [&] {
        archive.keep(slots);
        archive.keep(repeater_);
    });
}

void TouchState::transfer(Archive& archive) {
    transfer_surroundings(archive, [&] {
        archive.keep(contacts);
        archive.keep(unannounced_moves_);
        archive.keep(throttle_);
        archive.keep(gestures_);
    });
}

void ActionSet::transfer(Archive& archive) {
    transfer_surroundings(archive, [&] { archive.keep(choices_); });
    archive.keep(actions_);
    for (const auto& [name, action] : actions_) {
        archive.keep(*action);
    }
    archive.field({}, rebound);
    if (archive.restoring() && !walk_of(archive).exact) {
        for_each_button([this](const auto& button) { bind(*button); });
    }
}

void FocusStack::transfer(Archive& archive) {
    transfer_surroundings(archive, [&] {
        archive.keep(edges_);
        archive.keep(controls_);
    });
    for (std::size_t index = 0; index < receivers_.size() && archive.restoring(); ++index) {
        receivers_[index]->handler.disconnect_all();
    }
    archive.keep(actions_);
    archive.keep(receivers_);
    archive.keep(modal_receivers_);
    for (const std::shared_ptr<Receiver>& receiver : receivers_) {
        archive.field({}, receiver->handler);
    }
    transfer_awaited(archive, capture_);
}

void InputState::transfer(Archive& archive) {
    transfer_surroundings(archive, [&] {
        archive.keep(context);
        archive.keep(focused);
        archive.keep(device_in_use);
        archive.keep(slot_in_use);
        archive.keep(last_touch);
    });
    archive.field("actions", action_set);
    archive.field({}, focus);
    archive.field({}, seats);
    archive.field({}, keys);
    archive.field({}, pointer);
    archive.field({}, pads);
    archive.field({}, fingers);
    archive.field({}, owner.focus_changed);
    archive.field({}, owner.player_changed);
    archive.field({}, owner.command);
    archive.field({}, keyboard.key_down);
    archive.field({}, keyboard.text_input);
    archive.field({}, keyboard.layout_changed);
    archive.field({}, mouse.mouse_event);
    archive.field({}, gamepads.connection_changed);
    archive.field({}, gamepads.button_down);
    archive.keep(touch.limits);
    archive.field({}, touch.touch_began);
    archive.field({}, touch.touch_moved);
    archive.field({}, touch.touch_ended);
    archive.field({}, touch.tapped);
    archive.field({}, touch.swiped);
    archive.field({}, touch.pinch_updated);
    archive.field({}, touch.touch_event);
}

void InputState::rejoin_devices() {
    focus.rejoin_controls();
    if (pointer.adapter) {
        pointer.adapter->set_captured(pointer.captured);
    }
    if (keys.adapter) {
        keys.adapter->set_text_input(keys.wants_text ? std::optional(Rect{}) : std::nullopt);
    }
}

}  // namespace tethys::detail
