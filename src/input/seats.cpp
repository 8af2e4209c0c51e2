#include "input/seats.hpp"

#include "core/checks.hpp"
#include "core/transfer.hpp"
#include "input/input_state.hpp"

namespace tethys {
namespace detail {
namespace {

/// The keys that a touch typist's left hand has, with the space bar.
bool is_on_the_left(Key key) {
    using enum Key;
    constexpr std::array others{tab, caps_lock, space, grave, escape, q, r, s, t, v, w, x, z};
    const auto is_between = [key](Key first, Key last) { return key >= first && key <= last; };
    return is_between(a, g) || is_between(digit_1, digit_5) || is_between(f1, f5) ||
           is_between(left_control, left_super) || std::ranges::count(others, key) > 0;
}

const PlayerInput::Button* find_button(const PlayerInput& input, int number) {
    const auto found = std::ranges::find(input.buttons, number, &PlayerInput::Button::number);
    return found == input.buttons.end() ? nullptr : &*found;
}

bool is_held(const PlayerInput& input, int number) {
    const PlayerInput::Button* const button = find_button(input, number);
    return button != nullptr && button->held;
}

}  // namespace

Control Seats::remote_control(int player, int number) {
    Control control(static_cast<Key>(number));
    control.slot = first_remote_slot + player;
    return control;
}

void Seats::set_count(int count) {
    if (fixed) {
        return;
    }
    chosen_count_ = count;
    for (Seat& seat : std::span(seats_).subspan(count)) {
        seat.uses_keyboard = false;
    }
    std::ranges::replace_if(pad_owners_, [count](int owner) { return owner > count; }, 0);
}

int Seats::owner_of_key(const Control& control) const {
    const auto* const key = std::get_if<Key>(&control.button);
    return count() == 1 || key == nullptr || is_on_the_left(*key) ? 0 : 1;
}

int Seats::take_press(const Control& control, bool reaches_game) {
    if (is_remote(control)) {
        return control.slot.value_or(0) - first_remote_slot;
    }
    if (count() == 1) {
        return 0;
    }
    if (!std::holds_alternative<GamepadButton>(control.button)) {
        const bool is_key = std::holds_alternative<Key>(control.button);
        const int player = owner_of_key(control);
        // A key that is no action's, such as that for a screenshot, makes nobody join.
        input_.action_set.for_each_button([&](const std::shared_ptr<Action>& button) {
            if (reaches_game && is_key && std::ranges::count(button->controls, control) > 0) {
                seats_.at(player).uses_keyboard = true;
            }
        });
        return player;
    }
    int& owner = pad_owners_.at(control.slot.value_or(0));
    for (int player = 0; owner == 0 && player < count(); ++player) {
        if (!seats_.at(player).uses_keyboard && std::ranges::count(pad_owners_, player + 1) == 0) {
            owner = player + 1;
        }
    }
    return owner - 1;
}

bool Seats::should_be_present(int player) const {
    const Seat& seat = seats_.at(player);
    if (remote) {
        return seat.last.present;
    }
    return player == 0 || seat.uses_keyboard || std::ranges::count(pad_owners_, player + 1) > 0;
}

void Seats::announce() {
    for (int player = 0; player < Input::max_players; ++player) {
        if (const bool present = should_be_present(player);
            std::exchange(seats_.at(player).announced, present) != present) {
            input_.owner.player_changed.emit(player);
        }
    }
    for (const Command& command : std::exchange(commands, {})) {
        input_.owner.command.emit(command);
    }
}

void Seats::apply_remote(int player, const PlayerInput& next) {
    Seat& seat = seats_.at(player);
    const PlayerInput last = std::exchange(seat.last, next);
    seat.name = next.name.value_or(seat.name);
    if (next.command) {
        commands.emplace_back(*next.command).player = player;
    }
    const auto change = [&](int number, bool down) {
        input_.focus.note(remote_control(player, number), down);
    };
    input_.focus.begin_remote_player();
    for (const PlayerInput::Button& button : last.buttons) {
        if (button.held && find_button(next, button.number) == nullptr) {
            change(button.number, false);
        }
    }
    for (const PlayerInput::Button& button : next.buttons) {
        const bool was_held = is_held(last, button.number);
        if (button.bounced && was_held == button.held) {
            change(button.number, !was_held);
        }
        if (button.bounced || was_held != button.held) {
            change(button.number, button.held);
        }
    }
    tell_widgets(last, next);
}

/// Widgets listen to keys. A conversation also goes on at those of some actions.
void Seats::tell_widgets(const PlayerInput& last, const PlayerInput& next) const {
    std::vector<Key> keys;
    std::ranges::copy_if(menu_keys, std::back_inserter(keys),
                         [&](Key key) { return (next.menu_presses & menu_bit_of(key)) != 0; });
    input_.action_set.for_each_button([&](const std::shared_ptr<Action>& button) {
        const PlayerInput::Button* const now = find_button(next, button->number);
        const bool pressed =
            now != nullptr && (now->bounced || (now->held && !is_held(last, button->number)));
        for (const Control& control : button->games_controls) {
            const auto* const key = std::get_if<Key>(&control.button);
            if (pressed && keys.empty() && key != nullptr && menu_bit_of(control) == 0) {
                keys.push_back(*key);
            }
        }
    });
    for (const Key key : keys) {
        input_.keyboard.key_down.emit({key, KeyAction::pressed});
    }
}

float Seats::remote_value(int player, const Action& button) const {
    const PlayerInput::Button* const found = find_button(seats_.at(player).last, button.number);
    return found != nullptr ? static_cast<float>(found->value) / 255.0F : 0.0F;
}

void Seats::transfer(Archive& archive) {
    archive.keep(commands);
    transfer_surroundings(archive, [&] {
        archive.keep(asked_for_);
        archive.keep(chosen_count_);
        archive.keep(seats_);
        archive.keep(pad_owners_);
    });
}

}  // namespace detail

using detail::Action;

bool Player::present() const { return state_->seats.is_present(index_); }
const std::string& Player::name() const { return state_->seats.name_of(index_); }

bool Player::held(std::string_view button) const {
    return state_->action_set.find(button, Action::Kind::button).players[index_].polled &&
           !state_->focus.is_modal();
}

bool Player::pressed(std::string_view button) const {
    return state_->action_set.find(button, Action::Kind::button)
               .players[index_]
               .edges[state_->phase]
               .pressed &&
           !state_->focus.is_modal();
}

bool Player::released(std::string_view button) const {
    return state_->action_set.find(button, Action::Kind::button)
        .players[index_]
        .edges[state_->phase]
        .released;
}

float Player::axis(std::string_view name) const {
    const Action& action = state_->action_set.find(name, Action::Kind::axis);
    const auto value = [this](const Action& button) { return state_->focus.value(button, index_); };
    return action.parts.empty() ? value(action) : value(*action.parts[1]) - value(*action.parts[0]);
}

Vec2 Player::vector(std::string_view name) const {
    const Action& action = state_->action_set.find(name, Action::Kind::vector);
    const auto part = [&](int index) { return state_->focus.value(*action.parts[index], index_); };
    const Vec2 sum{part(1) - part(0), part(3) - part(2)};
    return sum / std::max(sum.length(), 1.0F);
}

void Player::rumble(float low, float high, Seconds duration) const {
    detail::require_rumble(low, high, duration);
    if (state_->seats.rumble_remote && !detail::Rerun::is_on()) {
        state_->seats.rumble_remote(index_, low, high, duration);
    }
    for (int slot = 0; slot < Gamepads::slot_count; ++slot) {
        if (state_->seats.owner_of_pad(slot) == index_) {
            Gamepad(*state_, slot).rumble(low, high, duration);
        }
    }
}

}  // namespace tethys
