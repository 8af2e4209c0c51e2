#include "host/online/input_sampler.hpp"

#include <cmath>

#include <fmt/core.h>

namespace tethys::detail {

namespace {

bool differ_only_in_tilt(const PlayerInput::Button& one, const PlayerInput::Button& other) {
    return one.number == other.number && one.held == other.held && !one.bounced && !other.bounced;
}

}  // namespace

InputSampler::InputSampler(InputState& side, std::string name) : side_(side), name_(std::move(name)) {
    side_.focus.on_free_press = [this](const Control& control) { menu_presses_ |= menu_bit_of(control); };
}

void InputSampler::follow(const ActionSet& game) {
    std::size_t count = 0;
    bool is_same = followed_ == std::pair(&game, game.revision);
    // A rollback takes a definition back without a new revision.
    game.for_each_button([&](const std::shared_ptr<Action>& button) {
        const auto known = buttons_.find(button->number);
        is_same = is_same && known != buttons_.end() && known->second == button->name;
        ++count;
    });
    if (is_same && count == buttons_.size()) {
        return;
    }
    followed_ = {&game, game.revision};
    side_.action_set.define_as(game);
    buttons_.clear();
    game.for_each_button([this](const std::shared_ptr<Action>& button) {
        if (button->number >= max_shared_buttons) {
            throw Error(
                ErrorCode::limit_exceeded,
                fmt::format("an online game may have {} buttons, with the parts of its axes and vectors",
                            max_shared_buttons));
        }
        buttons_[button->number] = button->name;
    });
}

void InputSampler::gather() {
    const Player player(side_, 0);
    for (const auto& [number, name] : buttons_) {
        pressed_[number] = pressed_[number] || player.pressed(name);
        released_[number] = released_[number] || player.released(name);
    }
}

std::string InputSampler::take(Nanoseconds now) {
    const Player player(side_, 0);
    PlayerInput input{true};
    for (const auto& [number, name] : buttons_) {
        const bool held = player.held(name);
        const bool bounced = pressed_[number] && (released_[number] || !held);
        // The game gives a short press its full value by itself.
        const float value = !held && player.pressed(name) ? 0.0F : player.axis(name);
        const auto level = static_cast<std::uint8_t>(std::lround(value * 255.0F));
        if (held || bounced || level > 0) {
            input.buttons.push_back({static_cast<std::uint8_t>(number), held, bounced, level});
        }
    }
    // A stick's tilt changes in every second step at most, which halves its traffic and its rollbacks.
    if (!fresh_buttons_.empty() && std::ranges::equal(input.buttons, fresh_buttons_, differ_only_in_tilt)) {
        input.buttons = std::exchange(fresh_buttons_, {});
    } else {
        fresh_buttons_ = input.buttons;
    }
    input.menu_presses = std::exchange(menu_presses_, 0);
    pressed_.reset();
    released_.reset();
    if (!std::exchange(introduced_, true)) {
        input.name = name_;
    }
    if (!commands_.empty() && command_bytes_.has_any(now)) {
        command_bytes_.spend(now, encoded_size(commands_.front()));
        input.command = std::move(commands_.front());
        commands_.pop_front();
    }
    return input.encode();
}

void InputSampler::drop() {
    introduced_ = false;
    menu_presses_ = 0;
    pressed_.reset();
    released_.reset();
}

void InputSampler::add(Command command) {
    if (commands_.size() >= max_waiting_commands) {
        throw Error(ErrorCode::limit_exceeded,
                    fmt::format("{} commands wait to be sent, which is the limit: one goes with each step",
                                max_waiting_commands));
    }
    commands_.push_back(std::move(command));
}

}  // namespace tethys::detail
