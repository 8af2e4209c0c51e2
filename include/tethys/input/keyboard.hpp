#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <tethys/input/buttons.hpp>
#include <tethys/input/key.hpp>

namespace tethys {

struct KeyEvent {
    Key key = Key::unknown;
    bool down = false;
};

/// Where a keyboard's events come from.
class KeyboardAdapter {
public:
    virtual ~KeyboardAdapter() = default;

    /// Appends what has happened since the last call, oldest first. Called on the engine thread.
    virtual void poll(std::vector<KeyEvent>& events) = 0;
};

class Keyboard {
public:
    /// Null disconnects the keyboard.
    void set_adapter(std::shared_ptr<KeyboardAdapter> adapter) { adapter_ = std::move(adapter); }
    bool has_adapter() const { return adapter_ != nullptr; }

    bool held(Key key) const { return keys_.held(code(key)); }

    /// In `fixed_update`, whether it went down since the step before; elsewhere, since the cycle before.
    /// So each press is seen once in both, however short it is and whatever the frame rate.
    bool pressed(Key key) const { return keys_.pressed(code(key), phase_); }
    bool released(Key key) const { return keys_.released(code(key), phase_); }

    /// -1, 0 or 1, by which of the two are held.
    float axis(Key negative, Key positive) const {
        return (held(positive) ? 1.0F : 0.0F) - (held(negative) ? 1.0F : 0.0F);
    }

private:
    friend class Input;

    static constexpr std::uint8_t code(Key key) { return static_cast<std::uint8_t>(key); }

    void poll();

    std::shared_ptr<KeyboardAdapter> adapter_;
    std::vector<KeyEvent> events_;
    detail::Buttons keys_;
    detail::InputPhase phase_ = detail::InputPhase::cycle;
};

}  // namespace tethys
