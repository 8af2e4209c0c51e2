#pragma once

#include <functional>
#include <memory>
#include <string>

#include <tethys/core/signal.hpp>
#include <tethys/input/adapters.hpp>

namespace tethys {

/// Either key of a pair counts.
struct Modifiers {
    bool shift = false;
    bool control = false;
    bool alt = false;
    bool super = false;

    constexpr bool operator==(const Modifiers&) const = default;
};

struct KeyEvent {
    Key key = Key::unknown;
    KeyAction action = KeyAction::pressed;
    /// See `Keyboard::symbol`.
    char32_t symbol = 0;
    Modifiers modifiers{};
};

class Keyboard {
public:
    explicit Keyboard(detail::InputState& state) : state_(state) {}

    /// Null disconnects the keyboard. What was held is released in the next cycle.
    void set_adapter(std::shared_ptr<KeyboardAdapter> adapter);
    bool has_adapter() const;

    bool held(Key key) const;

    /// In `fixed_update`, whether it went down since the step before; elsewhere, since the cycle before.
    /// So each press is seen once in both, however short it is and whatever the frame rate.
    bool pressed(Key key) const;
    bool released(Key key) const;

    /// -1, 0 or 1, by which of the two are held.
    float axis(Key negative, Key positive) const;

    Modifiers modifiers() const;

    /// The character on that key in the player's layout, in lower case: U'z' for `Key::w` on AZERTY. Zero if
    /// it has none.
    char32_t symbol(Key key) const;
    /// The key that has that character, or `Key::unknown`.
    Key key_for(char32_t symbol) const;

    /// Text arrives only between these two, as an input method would swallow keys in play. It shows its
    /// suggestions beside `caret`, which is in the main surface's pixels.
    void start_text_input(const Rect& caret = {});
    void stop_text_input();

    /// What has been typed or pasted, in UTF-8, counted as presses are.
    const std::string& typed() const;

    void copy_to_clipboard(const std::string& text);
    /// Calls `handler` once, in a later cycle, with up to 65,536 characters of the clipboard's text. That is
    /// empty if there is none, or if a browser's user refuses. With no desktop, it is what the game last
    /// copied.
    Connection read_clipboard(std::function<void(const std::string&)> handler);

    /// For every press, repeat and release, in order.
    Signal<const KeyEvent&> key_down;
    Signal<const TextEvent&> text_input;
    /// When `symbol` has changed. For any layout but the US one, that includes the first cycle.
    Signal<> layout_changed;

private:
    detail::InputState& state_;
};

}  // namespace tethys
