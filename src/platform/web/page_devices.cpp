#include "platform/web/page_devices.hpp"

#include <tethys/core/state_hash.hpp>

#include "platform/web/page.hpp"

namespace tethys::detail {
namespace {

template <class Value>
Value number_as(const Json& number) {
    return static_cast<Value>(number.integer());
}

Vec2 point_of(const Json& pair) {
    return {static_cast<float>(pair.items()[0].number()), static_cast<float>(pair.items()[1].number())};
}

MouseReport mouse_report(const Json& event) {
    return {.position = point_of(event["position"]),
            .captured_movement = point_of(event["movement"]),
            .wheel = point_of(event["wheel"]),
            .button = event["button"].is_null() ? std::nullopt
                                                : std::optional(number_as<MouseButton>(event["button"])),
            .down = event["down"].boolean()};
}

GamepadReport gamepad_report(const Json& event) {
    const int device = number_as<int>(event["device"]);
    if (event.find("button")) {
        return {device,
                GamepadReport::Button{number_as<GamepadButton>(event["button"]), event["down"].boolean()}};
    }
    if (event.find("axis")) {
        return {device, GamepadReport::Axis{number_as<GamepadAxis>(event["axis"]),
                                            static_cast<float>(event["value"].number())}};
    }
    if (!event.find("name")) {
        return {device, GamepadReport::Disconnected{}};
    }
    const std::string& name = event["name"].string();
    StateHash identity;
    identity.add(std::string_view(name));
    return {device, GamepadReport::Connected{name, identity.value()}};
}

}  // namespace

void PageKeyboard::report_symbol(Key key, char32_t symbol) {
    symbols_[key] = symbol;
    push(KeySymbol{key, symbol});
}

void PageKeyboard::report_layout() {
    for (const auto& [key, symbol] : symbols_) {
        push(KeySymbol{key, symbol});
    }
}

void PageKeyboard::set_text_input(std::optional<Rect> caret) {
    tethys_set_text_input(caret.has_value(), caret.value_or(Rect{}).x, caret.value_or(Rect{}).y);
}

void PageKeyboard::copy_to_clipboard(const std::string& text) { tethys_copy(text.c_str()); }

bool PageKeyboard::ask_for_clipboard() {
    tethys_ask_for_clipboard();
    return true;
}

void PageMouse::set_captured(bool captured) { tethys_capture_mouse(captured); }

void PageGamepads::rumble(int device, float low, float high, Seconds duration) {
    tethys_rumble(device, low, high, duration.count() * 1000.0);
}

void PageDevices::take_events() const {
    for (const Json events = take_json(tethys_take_events()); const Json& event : events.items()) {
        report(event);
    }
}

void PageDevices::report(const Json& event) const {
    const std::string& type = event["type"].string();
    if (type == "key") {
        keyboard->push(KeyChange{number_as<Key>(event["key"]), event["down"].boolean()});
    } else if (type == "symbol") {
        keyboard->report_symbol(number_as<Key>(event["key"]), number_as<char32_t>(event["symbol"]));
    } else if (type == "text") {
        keyboard->push(TextEvent{event["text"].string(), event["composing"].boolean()});
    } else if (type == "clipboard") {
        keyboard->push(ClipboardText{event["text"].string()});
    } else if (type == "focus") {
        keyboard->report_focus(event["focused"].boolean());
    } else if (type == "mouse") {
        mouse->report(mouse_report(event));
    } else if (type == "touch") {
        touch->push(
            {event["id"].integer(), point_of(event["position"]), number_as<TouchPhase>(event["phase"])});
    } else {
        gamepads->push(gamepad_report(event));
    }
}

}  // namespace tethys::detail
