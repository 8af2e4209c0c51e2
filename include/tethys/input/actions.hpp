#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <tethys/core/signal.hpp>
#include <tethys/input/control.hpp>

namespace tethys {

class Actions;

struct AxisBindings {
    std::vector<Control> negative{};
    std::vector<Control> positive{};
};

struct VectorBindings {
    std::vector<Control> left{};
    std::vector<Control> right{};
    std::vector<Control> up{};
    std::vector<Control> down{};
};

/// An action as `tethys.json` gives it.
struct ActionDefinition {
    std::string name{};
    std::variant<std::vector<Control>, AxisBindings, VectorBindings> bindings{};
};

struct ActionEvent {
    /// Of a button, or of a part such as "move.up".
    std::string_view name{};
    KeyAction action = KeyAction::pressed;
    /// Those that it is one of.
    const Actions* actions = nullptr;

    /// True for a press of that action, and not for a repeat. An unknown name is an error.
    bool is_press_of(std::string_view wanted) const;
};

struct FocusOptions {
    /// Nothing reaches the receivers below it or polling, whether it is consumed or not.
    bool modal = false;
};

/// What the player's controls mean. `Input` has their state.
///
/// Each part of an axis or a vector is also a button: "zoom.positive", "move.left". The vector "move" is
/// there from the start, on the arrows, W, A, S and D, the left stick and the directional pad.
class Actions {
public:
    explicit Actions(detail::InputState& state) : state_(state) {}

    /// These replace an action of that name. The player's own bindings for it stay.
    void add_button(std::string name, std::vector<Control> controls);
    void add_axis(std::string name, AxisBindings bindings);
    void add_vector(std::string name, VectorBindings bindings);

    /// Of all buttons and parts, in alphabetical order.
    std::vector<std::string> button_names() const;

    /// The player's if there are any, and otherwise the game's.
    const std::vector<Control>& bindings(std::string_view button) const;

    /// The player's choice, which a host keeps in the user's folder.
    void rebind(std::string_view button, std::vector<Control> controls);
    /// Forgets all of the player's choices.
    void reset_bindings();

    /// Gives the next control that is pressed to `handler`, and to no action. A gamepad's comes with its
    /// slot.
    Connection capture_control(std::function<void(Control)> handler);

    /// Puts a receiver on top of the stack, until the result is destroyed. If it returns true for a press, no
    /// lower receiver sees that press as any action, and neither does polling. Repeats and the release go to
    /// those that saw the press.
    Connection acquire_focus(std::function<bool(const ActionEvent&)> receiver, FocusOptions options = {});

private:
    detail::InputState& state_;
};

}  // namespace tethys
