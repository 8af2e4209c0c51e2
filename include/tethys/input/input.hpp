#pragma once

#include <tethys/input/keyboard.hpp>
#include <tethys/input/mouse.hpp>

namespace tethys {

namespace detail {
struct InputDriver;
}

/// An engine's input devices.
class Input {
public:
    Keyboard& keyboard() { return keyboard_; }
    Mouse& mouse() { return mouse_; }

private:
    friend detail::InputDriver;

    void poll(const Transform& to_surface);
    void set_phase(detail::InputPhase phase);
    void forget_step();

    Keyboard keyboard_;
    Mouse mouse_;
};

}  // namespace tethys
