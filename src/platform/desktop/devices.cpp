#include "platform/desktop/devices.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "input/shortcuts.hpp"

namespace tethys::detail {

// SDL's scancodes are USB usage ids too.
static_assert(static_cast<int>(Key::space) == SDL_SCANCODE_SPACE &&
              static_cast<int>(Key::up) == SDL_SCANCODE_UP &&
              static_cast<int>(Key::keypad_period) == SDL_SCANCODE_KP_PERIOD &&
              static_cast<int>(Key::right_super) == SDL_SCANCODE_RGUI);

namespace {

template <class Action>
void for_each_window(const Action& action) {
    int count = 0;
    const SdlPointer<SDL_Window*, SDL_free> windows(SDL_GetWindows(&count));
    std::ranges::for_each(std::span(windows.get(), count), action);
}

/// Bytes that are not UTF-8 become U+FFFD.
std::string clipboard_text() {
    const SdlPointer<char, SDL_free> text(SDL_GetClipboardText());
    const char* rest = text ? text.get() : "";
    std::string valid;
    for (std::size_t count = 0; count < most_pasted_characters && *rest != '\0'; ++count) {
        std::array<char, 4> bytes{};
        valid.append(bytes.data(), SDL_UCS4ToUTF8(SDL_StepUTF8(&rest, nullptr), bytes.data()));
    }
    return valid;
}

/// Zero if the layout prints none on it.
char32_t symbol_on(SDL_Scancode key) {
    const SDL_Keycode symbol = SDL_GetKeyFromScancode(key, SDL_KMOD_NONE, false);
    return symbol >= ' ' && (symbol & (SDLK_SCANCODE_MASK | SDLK_EXTENDED_MASK)) == 0 ? symbol : 0;
}

}  // namespace

void SdlKeyboard::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_EVENT_KEY_DOWN:
        case SDL_EVENT_KEY_UP:
            if (!event.key.repeat && event.key.scancode <= SDL_SCANCODE_RGUI) {
                push(KeyChange{static_cast<Key>(event.key.scancode), event.key.down});
            }
            paste_if_asked(event.key);
            break;
        case SDL_EVENT_TEXT_INPUT: push(TextEvent{event.text.text}); break;
        case SDL_EVENT_TEXT_EDITING: push(TextEvent{event.edit.text, true}); break;
        case SDL_EVENT_KEYMAP_CHANGED: report_layout(); break;
        case SDL_EVENT_WINDOW_FOCUS_LOST: report_focus(false); break;
        case SDL_EVENT_WINDOW_FOCUS_GAINED:
            report_focus(true);
            apply_text_input();
            break;
        default: break;
    }
}

/// As typed text, which a replay holds.
void SdlKeyboard::paste_if_asked(const SDL_KeyboardEvent& event) {
    const bool command = (event.mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI)) != 0 && (event.mod & SDL_KMOD_ALT) == 0;
    const bool is_v = event.scancode <= SDL_SCANCODE_RGUI &&
                      shortcut_letter(static_cast<Key>(event.scancode), symbol_on(event.scancode)) == U'v';
    if (event.down && command && is_v && caret_) {
        push(TextEvent{clipboard_text()});
    }
}

void SdlKeyboard::copy_to_clipboard(const std::string& text) {
    ui_.post([text] { SDL_SetClipboardText(text.c_str()); });
}

bool SdlKeyboard::ask_for_clipboard() {
    ui_.post([this] { push(ClipboardText{clipboard_text()}); });
    return true;
}

void SdlKeyboard::report_layout() {
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_SLASH; ++code) {
        if (code != SDL_SCANCODE_NONUSHASH) {
            push(KeySymbol{static_cast<Key>(code), symbol_on(static_cast<SDL_Scancode>(code))});
        }
    }
}

void SdlKeyboard::set_text_input(std::optional<Rect> caret) {
    ui_.post([this, caret] {
        caret_ = caret;
        apply_text_input();
    });
}

void SdlKeyboard::apply_text_input() const {
    for_each_window([this](SDL_Window* window) {
        if (!caret_) {
            SDL_StopTextInput(window);
            return;
        }
        const auto units = [&](float pixels) {
            return static_cast<int>(std::clamp(pixels / SDL_GetWindowPixelDensity(window), -1e6F, 1e6F));
        };
        const SDL_Rect area{units(caret_->x), units(caret_->y), units(caret_->width), units(caret_->height)};
        SDL_SetTextInputArea(window, &area, 0);
        // Starting again would abandon what is being composed.
        if (!SDL_TextInputActive(window)) {
            SDL_StartTextInput(window);
        }
    });
}

void SdlMouse::handle(const SDL_Event& event, const SdlWindow* main) {
    switch (event.type) {
        case SDL_EVENT_MOUSE_BUTTON_DOWN:
        case SDL_EVENT_MOUSE_BUTTON_UP:
            if (event.button.button >= SDL_BUTTON_LEFT && event.button.button <= SDL_BUTTON_X2) {
                push({.position = position(),
                      .button = static_cast<MouseButton>(event.button.button - SDL_BUTTON_LEFT),
                      .down = event.button.down});
            }
            break;
        case SDL_EVENT_MOUSE_MOTION:
            if (main != nullptr && event.motion.windowID == main->id()) {
                handle_motion(event.motion, main->pixels_per_unit());
            }
            break;
        case SDL_EVENT_MOUSE_WHEEL:
            push({.position = position(), .wheel = {event.wheel.x, event.wheel.y}});
            break;
        case SDL_EVENT_WINDOW_FOCUS_GAINED: apply_capture(); break;
        default: break;
    }
}

void SdlMouse::handle_motion(const SDL_MouseMotionEvent& event, float density) {
    if (captured_) {
        push({.position = position(), .captured_movement = Vec2{event.xrel, event.yrel} * density});
        return;
    }
    // The centre of the pixel under the pointer, which picks that pixel however it is rounded.
    report({.position = {std::floor(event.x * density) + 0.5F, std::floor(event.y * density) + 0.5F}});
}

void SdlMouse::set_captured(bool captured) {
    ui_.post([this, captured] {
        captured_ = captured;
        apply_capture();
    });
}

void SdlMouse::apply_capture() const {
    for_each_window([this](SDL_Window* window) { SDL_SetWindowRelativeMouseMode(window, captured_); });
}

void SdlTouch::handle(const SDL_Event& event, const SdlWindow* main) {
    // In the order of `TouchPhase`.
    constexpr std::array<Uint32, 4> types{SDL_EVENT_FINGER_DOWN, SDL_EVENT_FINGER_MOTION, SDL_EVENT_FINGER_UP,
                                          SDL_EVENT_FINGER_CANCELED};
    const auto type = std::ranges::find(types, event.type);
    // A trackpad's fingers are over no window.
    if (type != types.end() && main != nullptr && event.tfinger.windowID == main->id()) {
        push({static_cast<std::int64_t>(event.tfinger.fingerID),
              Vec2{event.tfinger.x, event.tfinger.y} * main->size().to_vec2(),
              static_cast<TouchPhase>(type - types.begin())});
    }
}

}  // namespace tethys::detail
