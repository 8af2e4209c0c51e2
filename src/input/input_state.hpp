#pragma once

#include "input/action_set.hpp"
#include "input/devices.hpp"
#include "input/focus_stack.hpp"
#include "input/seats.hpp"

namespace tethys::detail {

/// The inside of an `Input`, and what an engine does to it as a cycle goes by.
struct InputState {
    explicit InputState(Input& input) : owner(input) {}

    static InputState& of(const Input& input) { return *inside_of(input); }

    /// Asks the adapters. A replay then puts its own in the place of the result.
    InputReports& poll();
    /// What it has last given.
    InputReports& reports() { return reports_; }
    /// Changes the devices by that, and raises their events.
    void apply(const InputContext& latest);
    void deliver_actions();
    /// Throws in an online game. `what` is such as "the keyboard".
    void require_local(std::string_view what) const;

    void begin_step() { phase = InputPhase::step; }
    void end_step();
    /// Of what has been pressed and released since the last step or cycle.
    void forget(InputPhase which);

    /// Gives the keyboard and the mouse back to the desktop, and lets go of the adapters.
    void disconnect();

    void transfer(Archive& archive);
    /// After a restore, which leaves the devices as they are: makes the actions and the adapters agree.
    void rejoin_devices();

    /// Surface pixels for each of the display's.
    float scale() const { return context.to_surface.x_axis.x; }

    Input& owner;
    Keyboard keyboard{*this};
    Mouse mouse{*this};
    Gamepads gamepads{*this};
    Touch touch{*this};
    Actions actions{*this};

    KeyboardState keys{*this};
    MouseState pointer{*this};
    GamepadsState pads{*this};
    TouchState fingers{*this};
    ActionSet action_set;
    FocusStack focus{*this};
    Seats seats{*this};

    InputContext context;
    InputPhase phase = InputPhase::cycle;
    bool focused = true;
    bool lost_focus = false;

    InputDevice device_in_use = InputDevice::keyboard;
    /// The gamepad that was used last.
    int slot_in_use = 0;
    std::optional<Nanoseconds> last_touch;
    /// Before the events of a press are raised.
    void note_press(const Control& control);
    void note_touch();

    /// What a prompt is for.
    struct Prompted {
        InputDevice device;
        int slot;
        /// Whose keys count, unless all do.
        std::optional<int> player{};
    };
    /// Without a player, the device that was used last.
    Prompted prompted(std::optional<int> player);
    std::string prompt(std::string_view button, std::optional<int> player);

private:
    void release_pointers_and_pads();

    InputReports reports_;
};

}  // namespace tethys::detail
