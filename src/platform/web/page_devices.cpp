#include "platform/web/page_devices.hpp"

#include <tethys/core/state_hash.hpp>

#include "platform/web/page.hpp"

namespace tethys::detail {
namespace {

Vec2 point_of(const nlohmann::json& pair) { return {pair[0], pair[1]}; }

MouseReport mouse_report(const nlohmann::json& event) {
    return {.position = point_of(event["position"]),
            .captured_movement = point_of(event["movement"]),
            .wheel = point_of(event["wheel"]),
            .button =
                event["button"].is_null() ? std::nullopt : std::optional(event["button"].get<MouseButton>()),
            .down = event["down"]};
}

GamepadReport gamepad_report(const nlohmann::json& event) {
    const int device = event["device"];
    if (event.contains("button")) {
        return {device, GamepadReport::Button{event["button"], event["down"]}};
    }
    if (event.contains("axis")) {
        return {device, GamepadReport::Axis{event["axis"], event["value"]}};
    }
    if (!event.contains("name")) {
        return {device, GamepadReport::Disconnected{}};
    }
    const std::string name = event["name"];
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
void PageMouse::set_captured(bool captured) { tethys_capture_mouse(captured); }

void PageGamepads::rumble(int device, float low, float high, Seconds duration) {
    tethys_rumble(device, low, high, duration.count() * 1000.0);
}

void PageDevices::take_events() const {
    for (const nlohmann::json& event : take_json(tethys_take_events())) {
        report(event);
    }
}

void PageDevices::report(const nlohmann::json& event) const {
    const std::string type = event["type"];
    if (type == "key") {
        keyboard->push(KeyChange{event["key"], event["down"]});
    } else if (type == "symbol") {
        keyboard->report_symbol(event["key"], event["symbol"].get<std::uint32_t>());
    } else if (type == "text") {
        keyboard->push(TextEvent{event["text"], event["composing"]});
    } else if (type == "focus") {
        keyboard->report_focus(event["focused"]);
    } else if (type == "mouse") {
        mouse->report(mouse_report(event));
    } else if (type == "touch") {
        touch->push({event["id"], point_of(event["position"]), event["phase"]});
    } else {
        gamepads->push(gamepad_report(event));
    }
}

}  // namespace tethys::detail
