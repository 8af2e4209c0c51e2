#include "platform/desktop/devices.hpp"

namespace tethys::detail {

// SDL's scancodes are USB usage ids too.
static_assert(static_cast<int>(Key::space) == SDL_SCANCODE_SPACE &&
              static_cast<int>(Key::up) == SDL_SCANCODE_UP &&
              static_cast<int>(Key::keypad_period) == SDL_SCANCODE_KP_PERIOD &&
              static_cast<int>(Key::right_super) == SDL_SCANCODE_RGUI);

void Devices::handle(const SDL_Event& event, const Window* main) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: handle_key(event.key); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: handle_button(event.button); break;
        case SDL_MOUSEMOTION:
            if (main != nullptr && event.motion.windowID == main->id()) {
                // SDL gives the corner of a unit, and its centre is what picks the pixel under the pointer.
                pointer_ =
                    (Size{event.motion.x, event.motion.y}.to_vec2() + Vec2{0.5F, 0.5F}) * main->density();
                mouse_->push({.position = pointer_});
            }
            break;
        case SDL_MOUSEWHEEL:
            mouse_->push({.position = pointer_, .wheel = {event.wheel.preciseX, event.wheel.preciseY}});
            break;
        default: break;
    }
}

void Devices::handle_key(const SDL_KeyboardEvent& event) {
    if (event.repeat == 0 && event.keysym.scancode <= SDL_SCANCODE_RGUI) {
        keyboard_->push({static_cast<Key>(event.keysym.scancode), event.state == SDL_PRESSED});
    }
}

void Devices::handle_button(const SDL_MouseButtonEvent& event) {
    if (event.button >= SDL_BUTTON_LEFT && event.button <= SDL_BUTTON_X2) {
        mouse_->push({.position = pointer_,
                      .button = static_cast<MouseButton>(event.button - SDL_BUTTON_LEFT),
                      .down = event.state == SDL_PRESSED});
    }
}

}  // namespace tethys::detail
