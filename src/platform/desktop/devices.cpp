#include "platform/desktop/devices.hpp"

#include "core/text.hpp"
#include "input/shortcuts.hpp"

namespace tethys::detail {

// SDL's scancodes are USB usage ids too.
static_assert(static_cast<int>(Key::space) == SDL_SCANCODE_SPACE &&
              static_cast<int>(Key::up) == SDL_SCANCODE_UP &&
              static_cast<int>(Key::keypad_period) == SDL_SCANCODE_KP_PERIOD &&
              static_cast<int>(Key::right_super) == SDL_SCANCODE_RGUI);

SdlKeyboard::SdlKeyboard(Dispatcher& ui) : ui_(ui) { SDL_StopTextInput(); }

void SdlKeyboard::handle(const SDL_Event& event, const Window* main) {
    density_ = main ? main->pixels_per_unit() : 1.0F;
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat == 0 && event.key.keysym.scancode <= SDL_SCANCODE_RGUI) {
                push(KeyChange{static_cast<Key>(event.key.keysym.scancode), event.type == SDL_KEYDOWN});
            }
            paste_if_asked(event.key);
            break;
        case SDL_TEXTINPUT: push(TextEvent{event.text.text}); break;
        case SDL_TEXTEDITING: push(TextEvent{event.edit.text, true}); break;
        case SDL_TEXTEDITING_EXT:
            push(TextEvent{event.editExt.text, true});
            SDL_free(event.editExt.text);
            break;
        case SDL_KEYMAPCHANGED: report_layout(); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED ||
                event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
                report_focus(event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED);
            }
            // On Windows, SDL turns the input method off only for a window that has the focus.
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED && SDL_IsTextInputActive() == SDL_FALSE) {
                SDL_StopTextInput();
            }
            break;
        default: break;
    }
}

/// As typed text, which a replay holds.
void SdlKeyboard::paste_if_asked(const SDL_KeyboardEvent& event) {
    constexpr std::size_t most_characters = 65536;
    const bool command =
        (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (event.keysym.mod & KMOD_ALT) == 0;
    const bool is_v = event.keysym.scancode <= SDL_SCANCODE_RGUI &&
                      shortcut_letter(static_cast<Key>(event.keysym.scancode),
                                      static_cast<char32_t>(event.keysym.sym)) == U'v';
    if (event.type == SDL_KEYDOWN && command && is_v && SDL_IsTextInputActive() == SDL_TRUE) {
        const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
        push(TextEvent{std::string(first_characters(text ? text.get() : "", most_characters))});
    }
}

void SdlKeyboard::copy_to_clipboard(const std::string& text) {
    ui_.post([text] { SDL_SetClipboardText(text.c_str()); });
}

void SdlKeyboard::report_layout() {
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_SLASH; ++code) {
        const SDL_Keycode symbol = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code));
        if (code != SDL_SCANCODE_NONUSHASH) {
            const bool printed = symbol >= ' ' && (symbol & SDLK_SCANCODE_MASK) == 0;
            push(KeySymbol{static_cast<Key>(code), printed ? static_cast<char32_t>(symbol) : 0});
        }
    }
}

void SdlKeyboard::set_text_input(std::optional<Rect> caret) {
    ui_.post([caret, density = density_.load()] {
        if (!caret) {
            SDL_StopTextInput();
            return;
        }
        const auto units = [&](float pixels) {
            return static_cast<int>(std::clamp(pixels / density, -1e6F, 1e6F));
        };
        const SDL_Rect area{units(caret->x), units(caret->y), units(caret->width), units(caret->height)};
        SDL_SetTextInputRect(&area);
        // Starting again would abandon what is being composed.
        if (SDL_IsTextInputActive() == SDL_FALSE) {
            SDL_StartTextInput();
            // Windows ignores one that comes before the start.
            SDL_SetTextInputRect(&area);
        }
    });
}

void SdlMouse::handle(const SDL_Event& event, const Window* main) {
    switch (event.type) {
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button >= SDL_BUTTON_LEFT && event.button.button <= SDL_BUTTON_X2) {
                push({.position = position(),
                      .button = static_cast<MouseButton>(event.button.button - SDL_BUTTON_LEFT),
                      .down = event.type == SDL_MOUSEBUTTONDOWN});
            }
            break;
        case SDL_MOUSEMOTION:
            if (main != nullptr && event.motion.windowID == main->id()) {
                handle_motion(event.motion, main->pixels_per_unit());
            }
            break;
        case SDL_MOUSEWHEEL:
            push({.position = position(), .wheel = {event.wheel.preciseX, event.wheel.preciseY}});
            break;
        default: break;
    }
}

void SdlMouse::handle_motion(const SDL_MouseMotionEvent& event, float density) {
    if (SDL_GetRelativeMouseMode() == SDL_TRUE) {
        push({.position = position(), .captured_movement = Size{event.xrel, event.yrel}.to_vec2() * density});
        return;
    }
    // SDL gives the corner of a unit, and its centre is what picks the pixel under the pointer.
    report({.position = (Size{event.x, event.y}.to_vec2() + Vec2{0.5F, 0.5F}) * density});
}

void SdlMouse::set_captured(bool captured) {
    ui_.post([captured] { SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE); });
}

void SdlTouch::handle(const SDL_Event& event, const Window* main) {
    const bool finger =
        event.type == SDL_FINGERDOWN || event.type == SDL_FINGERMOTION || event.type == SDL_FINGERUP;
    // A trackpad's fingers are over no window.
    if (!finger || main == nullptr || event.tfinger.windowID != main->id()) {
        return;
    }
    const TouchPhase otherwise = event.type == SDL_FINGERUP ? TouchPhase::ended : TouchPhase::moved;
    push({event.tfinger.fingerId, Vec2{event.tfinger.x, event.tfinger.y} * main->size().to_vec2(),
          event.type == SDL_FINGERDOWN ? TouchPhase::began : otherwise});
}

}  // namespace tethys::detail
