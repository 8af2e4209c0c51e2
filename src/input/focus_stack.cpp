#include "input/focus_stack.hpp"

#include <ranges>

#include "input/input_state.hpp"

namespace tethys::detail {
namespace {

bool is_bound(const Action& button, const Control& pressed) {
    if (Seats::is_remote(pressed)) {
        return static_cast<int>(std::get<Key>(pressed.button)) == button.number;
    }
    return std::ranges::any_of(button.controls, [&](const Control& bound) {
        return bound.button == pressed.button && (!bound.slot || bound.slot == pressed.slot);
    });
}

void set_polled(Action::Polling& polling, bool polled) {
    if (std::exchange(polling.polled, polled) != polled) {
        polling.edges.add([&](Action::Edges& edges) { (polled ? edges.pressed : edges.released) = true; });
    }
}

}  // namespace

Connection FocusStack::push(std::function<bool(const ActionEvent&)> handler, FocusOptions options) {
    Receiver& receiver = *receivers_.emplace_back(std::make_shared<Receiver>());
    receiver.options = options;
    if (options.modal) {
        modal_receivers_.push_back(receivers_.back());
    }
    return receiver.handler.connect([handler = std::move(handler)](const ActionEvent& event, bool& consumed) {
        consumed = handler(event) || consumed;
    });
}

Connection FocusStack::capture(std::function<void(Control)> handler) {
    if (capture_) {
        capture_->disconnect_all();
    }
    capture_ = std::make_shared<Signal<Control>>();
    return capture_->connect(std::move(handler));
}

void FocusStack::claim(const Control& control) {
    if (input_.seats.remote) {
        for (Edge& edge : edges_ | std::views::drop(remote_edges_from_)) {
            edge.claimed = edge.down;
        }
        return;
    }
    const bool wheel =
        control == Control(MouseButton::wheel_up) || control == Control(MouseButton::wheel_down);
    for (Edge& edge : edges_ | std::views::reverse) {
        if (edge.down && edge.control == control) {
            edge.claimed = true;
            if (!wheel) {
                return;
            }
        }
    }
}

void FocusStack::deliver() {
    for (auto* const list : {&receivers_, &modal_receivers_}) {
        std::erase_if(*list, [](const auto& receiver) { return !receiver->handler.has_handlers(); });
    }
    // What is held may have been bound to something else since.
    settle();
    for (const Edge& edge : edges_) {
        if (edge.claimed) {
            controls_.push_back({edge.control, true, input_.seats.take_press(edge.control, false)});
        } else if (edge.down) {
            press(edge.control);
        } else {
            std::erase_if(controls_, [&](const HeldControl& held) { return held.control == edge.control; });
            settle();
        }
    }
    edges_.clear();
    for (HeldAction& held : actions_) {
        if (held.repeats.take(input_.context.now, input_.context.between_keyboard_events)) {
            tell(held, KeyAction::repeated);
        }
    }
}

void FocusStack::press(const Control& control) {
    const int player = input_.seats.take_press(control, !is_capturing() && !is_modal());
    controls_.push_back({control, true, player});
    if (const auto capture = std::exchange(capture_, nullptr); capture && capture->has_handlers()) {
        capture->emit(control);
        capture->disconnect_all();
        return;
    }

    if (player == 0) {
        hold_actions_on(control);
    }
    controls_.back().consumed = player == 0 ? offer(control) : is_modal();
    if (on_free_press && !controls_.back().consumed) {
        on_free_press(control);
    }
    settle();
}

void FocusStack::hold_actions_on(const Control& control) {
    input_.action_set.for_each_button([&](const std::shared_ptr<Action>& button) {
        if (is_bound(*button, control) && std::ranges::count(actions_, button, &HeldAction::action) == 0) {
            actions_.emplace_back(HeldAction{button})
                .repeats.hold_until(input_.context.now + input_.context.repeat_delay);
        }
    });
}

void FocusStack::rejoin_controls() {
    for (const HeldControl& held : controls_) {
        if (held.player == 0) {
            hold_actions_on(held.control);
        }
    }
    input_.action_set.for_each_button([this](const std::shared_ptr<Action>& button) {
        for (int player = 0; Action::Polling & polling : button->players) {
            polling.polled = is_polled(*button, player++) || polling.polled;
        }
    });
}

bool FocusStack::offer(const Control& control) {
    // By index, as a handler may add a receiver, which does not get the press that made it.
    for (std::size_t level = receivers_.size(); level-- > 0;) {
        const std::shared_ptr<Receiver> receiver = receivers_[level];
        const bool modal = receiver->options.modal && receiver->handler.has_handlers();
        for (HeldAction& held : actions_) {
            if (!is_bound(*held.action, control)) {
                continue;
            }
            const auto [consumed, is_new] = held.consumed_by.emplace(receiver.get(), false);
            if (is_new) {
                held.witnesses.push_back(receiver);
                receiver->handler.emit({held.action->name, KeyAction::pressed, &input_.actions},
                                       consumed->second);
            }
            if (consumed->second) {
                return true;
            }
        }
        if (modal) {
            return true;
        }
    }
    return false;
}

bool FocusStack::is_polled(const Action& button, int player) const {
    return std::ranges::any_of(controls_, [&](const HeldControl& held) {
        return held.player == player && !held.consumed && is_bound(button, held.control);
    });
}

void FocusStack::settle_other_players() {
    input_.action_set.for_each_button([this](const std::shared_ptr<Action>& button) {
        for (int player = 1; player < Input::max_players; ++player) {
            set_polled(button->players[player], is_polled(*button, player));
        }
    });
}

void FocusStack::settle() {
    if (input_.seats.count() > 1) {
        settle_other_players();
    }
    for (std::size_t index = 0; index < actions_.size();) {
        Action& button = *actions_[index].action;
        const auto holds = [&](const HeldControl& held) {
            return held.player == 0 && is_bound(button, held.control);
        };
        set_polled(button.players.front(), is_polled(button, 0));
        if (std::ranges::any_of(controls_, holds)) {
            ++index;
        } else {
            const HeldAction ended = std::move(actions_[index]);
            actions_.erase(actions_.begin() + static_cast<std::ptrdiff_t>(index));
            tell(ended, KeyAction::released);
        }
    }
}

void FocusStack::tell(const HeldAction& held, KeyAction action) const {
    for (bool consumed = false; const auto& witness : held.witnesses) {
        witness->handler.emit({held.action->name, action, &input_.actions}, consumed);
    }
}

bool FocusStack::is_modal() const {
    return std::ranges::any_of(modal_receivers_,
                               [](const auto& receiver) { return receiver->handler.has_handlers(); });
}

bool FocusStack::is_consumed(const Control& control) const {
    return std::ranges::any_of(
        controls_, [&](const HeldControl& held) { return held.consumed && held.control == control; });
}

float FocusStack::value(const Action& button, int player) const {
    if (is_modal()) {
        return 0.0F;
    }
    const Seats& seats = input_.seats;
    const Action::Polling& polling = button.players[player];
    // A tap that is over before anyone has looked still moves the hero for one step.
    float most = polling.edges[input_.phase].pressed && !polling.polled ? 1.0F : 0.0F;
    if (seats.remote) {
        return is_consumed(Seats::remote_control(player, button.number))
                   ? most
                   : std::max(most, seats.remote_value(player, button));
    }
    for (const Control& bound : button.controls) {
        const auto* const on_pad = std::get_if<GamepadButton>(&bound.button);
        const auto is_theirs = [&](const HeldControl& held) {
            return held.control == bound && held.player == player;
        };
        if (on_pad == nullptr && std::ranges::any_of(controls_, is_theirs) && !is_consumed(bound)) {
            return 1.0F;
        }
        for (int slot = 0; on_pad != nullptr && slot < Gamepads::slot_count; ++slot) {
            if (bound.slot.value_or(slot) == slot && input_.pads.slots[slot].device &&
                seats.owner_of_pad(slot) == player && !is_consumed({*on_pad, slot})) {
                most = std::max(most, input_.pads.value(slot, *on_pad));
            }
        }
    }
    return most;
}

}  // namespace tethys::detail
