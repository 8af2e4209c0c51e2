// What a platform, or a game with a device of its own, gives the engine. A replay stores exactly this.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/input/control.hpp>

namespace tethys {

/// Where the events of a kind of device come from.
template <class Event>
class InputAdapter {
public:
    virtual ~InputAdapter() = default;

    /// Appends what has happened since the last call, oldest first. Called on the engine thread.
    virtual void poll(std::vector<Event>& events) = 0;
};

/// Repeats are the engine's job, and are not reported.
struct KeyChange {
    Key key = Key::unknown;
    bool down = false;

    bool operator==(const KeyChange&) const = default;
};

struct TextEvent {
    /// UTF-8.
    std::string text{};
    /// True for what an input method is still putting together. It replaces the last such text.
    bool composing = false;

    bool operator==(const TextEvent&) const = default;
};

/// What the player's layout prints on a key.
struct KeySymbol {
    Key key = Key::unknown;
    char32_t symbol = 0;

    bool operator==(const KeySymbol&) const = default;
};

struct FocusChange {
    bool focused = true;

    bool operator==(const FocusChange&) const = default;
};

/// The answer to `ask_for_clipboard`.
struct ClipboardText {
    std::string text{};

    bool operator==(const ClipboardText&) const = default;
};

using KeyboardReport = std::variant<KeyChange, TextEvent, KeySymbol, FocusChange, ClipboardText>;

class KeyboardAdapter : public InputAdapter<KeyboardReport> {
public:
    /// With the caret in the display's pixels while text is wanted, and otherwise with nothing.
    virtual void set_text_input(std::optional<Rect>) {}
    virtual void copy_to_clipboard(const std::string&) {}
    /// True if it will report a `ClipboardText`.
    virtual bool ask_for_clipboard() { return false; }
};

/// All is in the display's pixels.
struct MouseReport {
    /// From the corner of the window.
    Vec2 position{};
    /// Movement that left the position as it was, while the mouse is captured.
    Vec2 captured_movement{};
    /// Notches turned; positive y is away from the user.
    Vec2 wheel{};
    /// The button that changed, if one did.
    std::optional<MouseButton> button{};
    bool down = false;

    bool operator==(const MouseReport&) const = default;
};

class MouseAdapter : public InputAdapter<MouseReport> {
public:
    virtual void set_captured(bool) {}
};

enum class GamepadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

struct GamepadReport {
    struct Connected {
        std::string name{};
        /// The same whenever this very gamepad is plugged in, as far as that can be told.
        std::uint64_t identity = 0;
        bool operator==(const Connected&) const = default;
    };
    struct Disconnected {
        bool operator==(const Disconnected&) const = default;
    };
    struct Button {
        GamepadButton button = GamepadButton::south;
        bool down = false;
        bool operator==(const Button&) const = default;
    };
    /// Sticks go from -1 to 1, with y down, and triggers from 0 to 1. There is no dead zone yet.
    struct Axis {
        GamepadAxis axis = GamepadAxis::left_x;
        float value = 0.0F;
        bool operator==(const Axis&) const = default;
    };

    /// The adapter's own number for it, from when it is connected until it is disconnected.
    int device = 0;
    std::variant<Disconnected, Connected, Button, Axis> change{};

    bool operator==(const GamepadReport&) const = default;
};

class GamepadAdapter : public InputAdapter<GamepadReport> {
public:
    /// Called after each frame, for an adapter that has to ask its devices for their state.
    virtual void update_state() {}
    virtual void rumble(int /*device*/, float /*low*/, float /*high*/, Seconds /*duration*/) {}
};

enum class TouchPhase : std::uint8_t { began, moved, ended, cancelled };

struct TouchPoint {
    /// The same for one finger from when it lands until it lifts.
    std::int64_t id = 0;
    /// From an adapter in the display's pixels, and to the game in the main surface's.
    Vec2 position{};
    TouchPhase phase = TouchPhase::began;

    bool operator==(const TouchPoint&) const = default;
};

using TouchAdapter = InputAdapter<TouchPoint>;

}  // namespace tethys
