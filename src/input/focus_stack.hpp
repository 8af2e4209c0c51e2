#pragma once

#include <map>
#include <memory>
#include <vector>

#include "input/action_set.hpp"

namespace tethys::detail {

/// Turns the devices' presses into those of actions, and takes them down the stack. Polling is its bottom.
class FocusStack {
public:
    explicit FocusStack(InputState& input) : input_(input) {}

    Connection push(std::function<bool(const ActionEvent&)> handler, FocusOptions options);
    Connection capture(std::function<void(Control)> handler);

    /// Keeps a device's press or release until `deliver`. A gamepad's has its slot.
    void note(const Control& control, bool down) { edges_.push_back({control, down}); }
    /// What is noted from now on is one remote player's. Nobody knows which of those presses came of which
    /// key, so a claim takes them all.
    void begin_remote_player() { remote_edges_from_ = edges_.size(); }
    /// Keeps the press of `control` that was noted last from every action. For the wheel, all its notches.
    void claim(const Control& control);
    void deliver();
    /// For each press that no widget and no receiver has taken.
    std::function<void(const Control&)> on_free_press;

    bool is_modal() const;
    bool is_capturing() const { return capture_ && capture_->has_handlers(); }

    /// How far polling finds a button pressed, from 0 to 1.
    float value(const Action& button, int player) const;

    void transfer(Archive& archive);
    /// Holds the actions of the controls that are down, without a press. Those of the controls that are not
    /// are released by the next delivery.
    void rejoin_controls();

private:
    struct Receiver {
        /// Sets its second argument to consume.
        Signal<const ActionEvent&, bool&> handler;
        FocusOptions options;
    };

    struct Edge {
        Control control;
        bool down = false;
        bool claimed = false;
    };

    struct HeldControl {
        Control control;
        bool consumed = false;
        /// Negative for nobody. Only the first player's reach the receivers.
        int player = 0;
    };

    struct HeldAction {
        std::shared_ptr<Action> action;
        /// Those that have seen its press.
        std::vector<std::shared_ptr<Receiver>> witnesses{};
        /// Whether each of those has consumed it.
        std::map<const Receiver*, bool> consumed_by{};
        Throttle repeats{};
    };

    void press(const Control& control);
    void hold_actions_on(const Control& control);
    /// Offers the actions on `control` to the receivers that have not seen them. True if one takes the press.
    bool offer(const Control& control);
    /// Brings polling up to date with the controls, and releases the actions that have none left.
    void settle();
    void settle_other_players();
    /// True if a control that is down is that player's, bound to `button`, and not consumed.
    bool is_polled(const Action& button, int player) const;
    void tell(const HeldAction& held, KeyAction action) const;
    bool is_consumed(const Control& control) const;

    InputState& input_;
    std::vector<Edge> edges_;
    std::size_t remote_edges_from_ = 0;
    std::vector<HeldControl> controls_;
    std::vector<HeldAction> actions_;
    /// From the bottom up. Those that have gone stay until the next delivery.
    std::vector<std::shared_ptr<Receiver>> receivers_;
    /// The modal ones again, as each look at an action asks for them.
    std::vector<std::shared_ptr<Receiver>> modal_receivers_;
    std::shared_ptr<Signal<Control>> capture_;
};

}  // namespace tethys::detail
