// The state behind each device's public class.

#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

#include <tethys/input/input.hpp>

#include "input/device.hpp"
#include "input/gestures.hpp"

namespace tethys::detail {

struct KeyboardState : Socket<KeyboardAdapter> {
    explicit KeyboardState(InputState& owner);

    void apply(const std::vector<KeyboardReport>& reports);
    void release_all();
    void ask_for_clipboard();
    void transfer(Archive& archive);

    InputState& input;
    Buttons<Key> keys;
    Unseen<std::string> typed;
    std::array<char32_t, 256> symbols{};
    bool wants_text = false;

    /// Those who wait for the clipboard's text. Null while nobody does.
    std::shared_ptr<Signal<const std::string&>> clipboard_readers;
    /// What stands in for a clipboard where the adapter has none, and whether the next poll is to report
    /// that.
    std::string copied;
    bool owes_copied = false;

private:
    void apply(const KeyChange& change);
    void apply(const TextEvent& text);
    void apply(const KeySymbol& label);
    void apply(const FocusChange& change);
    void apply(const ClipboardText& clipboard);
    void announce(Key key, KeyAction action) const;

    Repeater<Key> repeater_;
    bool layout_changed_ = false;
};

struct MouseState : Socket<MouseAdapter> {
    struct Changes {
        Vec2 movement;
        Vec2 wheel;
    };

    explicit MouseState(InputState& owner) : input(owner) {}

    void apply(const std::vector<MouseReport>& reports);
    void transfer(Archive& archive);
    void release_all();

    InputState& input;
    Buttons<MouseButton> buttons;
    Unseen<Changes> changes;
    /// Nothing until the mouse has been seen.
    std::optional<Vec2> on_display;
    bool captured = false;
    /// The engine's, which knows the views.
    std::function<PointInView(Vec2)> locate;

private:
    void apply(const MouseReport& report);
    bool set_button(MouseButton button, bool down);
    void turn_wheel(float notches);
    void announce(MouseEvent event);

    Vec2 unannounced_movement_;
    Throttle throttle_;
    float part_of_a_notch_ = 0.0F;
};

struct GamepadsState : Socket<GamepadAdapter> {
    struct Slot {
        /// Nothing while it is empty.
        std::optional<int> device;
        /// Of the gamepad that has it, or last had it.
        std::optional<std::uint64_t> identity;
        std::string name;
        Buttons<GamepadButton> buttons;
        std::array<float, 6> axes{};
    };

    explicit GamepadsState(InputState& owner) : input(owner) {}

    void apply(const std::vector<GamepadReport>& reports);
    void transfer(Archive& archive);
    void release_all();

    float value(int slot, GamepadButton button) const;
    Vec2 stick(int slot, GamepadAxis across) const;

    InputState& input;
    std::array<Slot, Gamepads::slot_count> slots;

private:
    void connect(int device, const GamepadReport::Connected& pad);
    void apply(int, const GamepadReport::Connected&) {}
    void apply(int slot, const GamepadReport::Disconnected& change);
    void apply(int slot, const GamepadReport::Button& change);
    void apply(int slot, const GamepadReport::Axis& change);
    void release(int slot);

    Repeater<std::pair<int, GamepadButton>> repeater_;
};

/// Throws unless all three are in range.
void require_rumble(float low, float high, Seconds duration);

struct TouchState : Socket<TouchAdapter> {
    explicit TouchState(InputState& owner) : input(owner) {}

    void apply(const std::vector<TouchPoint>& reports);
    void transfer(Archive& archive);
    void release_all();

    InputState& input;
    std::vector<TouchPoint> contacts;

private:
    /// `point` is on the surface.
    void apply(TouchPoint point);
    void announce_moves();

    std::vector<std::int64_t> unannounced_moves_;
    Throttle throttle_;
    GestureRecognizer gestures_;
};

}  // namespace tethys::detail
