#pragma once

#include <memory>

#include <tethys/input/keyboard.hpp>
#include <tethys/input/mouse.hpp>

#include "platform/desktop/window.hpp"
#include "platform/event_queue.hpp"

namespace tethys::detail {

/// Turns SDL's events into those of the input adapters.
class Devices {
public:
    std::shared_ptr<KeyboardAdapter> keyboard() const { return keyboard_; }
    std::shared_ptr<MouseAdapter> mouse() const { return mouse_; }

    /// The mouse's position is followed only over `main`, which may be null.
    void handle(const SDL_Event& event, const Window* main);

private:
    using Keys = EventQueue<KeyboardAdapter, KeyEvent>;
    using Pointer = EventQueue<MouseAdapter, MouseEvent>;

    void handle_key(const SDL_KeyboardEvent& event);
    void handle_button(const SDL_MouseButtonEvent& event);

    std::shared_ptr<Keys> keyboard_ = std::make_shared<Keys>();
    std::shared_ptr<Pointer> mouse_ = std::make_shared<Pointer>();
    Vec2 pointer_;
};

}  // namespace tethys::detail
