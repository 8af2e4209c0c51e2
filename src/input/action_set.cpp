#include "input/action_set.hpp"

#include <array>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/text.hpp"

namespace tethys::detail {
namespace {

/// What follows the action's name, and the controls.
using ActionParts = std::vector<std::pair<std::string, std::vector<Control>>>;

ActionParts parts_of(const std::vector<Control>& button) { return {{"", button}}; }
ActionParts parts_of(const AxisBindings& axis) {
    return {{".negative", axis.negative}, {".positive", axis.positive}};
}

ActionParts parts_of(const VectorBindings& vector) {
    return {{".left", vector.left}, {".right", vector.right}, {".up", vector.up}, {".down", vector.down}};
}

}  // namespace

void check_action_name(std::string_view name) {
    if (name.empty() || name.find('.') != std::string_view::npos) {
        throw Error(
            ErrorCode::invalid_argument,
            fmt::format("\"{}\" cannot be an action's name, which is not empty and has no full stop", name));
    }
}

ActionSet::ActionSet() {
    using Pad = GamepadButton;
    define({"move", VectorBindings{{Key::left, Key::a, Pad::left_stick_left, Pad::left},
                                   {Key::right, Key::d, Pad::left_stick_right, Pad::right},
                                   {Key::up, Key::w, Pad::left_stick_up, Pad::up},
                                   {Key::down, Key::s, Pad::left_stick_down, Pad::down}}},
           false);
}

void ActionSet::define(const ActionDefinition& definition, bool from_code) {
    const std::string& name = definition.name;
    check_action_name(name);
    const ActionParts parts =
        std::visit([](const auto& bindings) { return parts_of(bindings); }, definition.bindings);
    for (const auto& [suffix, controls] : parts) {
        std::ranges::for_each(controls, &Control::name);
    }
    const auto kind = static_cast<Action::Kind>(definition.bindings.index());
    if (const auto old = actions_.find(name); old != actions_.end()) {
        if (old->second->from_code && !from_code) {
            return;
        }
        if (old->second->kind != kind) {
            std::ranges::for_each(old->second->parts,
                                  [this](const auto& part) { actions_.erase(part->name); });
            actions_.erase(old);
        }
    }

    if (kind == Action::Kind::button) {
        add_button(name, parts.front().second)->from_code = from_code;
        return;
    }
    auto action = std::make_shared<Action>(Action{name, kind, from_code});
    for (const auto& [suffix, controls] : parts) {
        action->parts.push_back(add_button(name + suffix, controls));
    }
    actions_[name] = std::move(action);
}

void ActionSet::define_as(const ActionSet& other) {
    for (const auto& [name, action] : other.actions_) {
        const auto part = [&parts = action->parts](std::size_t index) {
            return parts[index]->games_controls;
        };
        if (action->kind == Action::Kind::vector) {
            define({name, VectorBindings{part(0), part(1), part(2), part(3)}}, true);
        } else if (action->kind == Action::Kind::axis) {
            define({name, AxisBindings{part(0), part(1)}}, true);
        } else if (name.find('.') == std::string::npos) {
            define({name, action->games_controls}, true);
        }
    }
}

std::shared_ptr<Action> ActionSet::add_button(const std::string& name, const std::vector<Control>& controls) {
    std::shared_ptr<Action>& button = actions_[name];
    if (!button) {
        int number = 0;
        for (const auto& [key, other] : actions_) {
            number =
                other && other->kind == Action::Kind::button ? std::max(number, other->number + 1) : number;
        }
        button = std::make_shared<Action>(Action{.name = name, .number = number});
    }
    button->games_controls = controls;
    bind(*button);
    return button;
}

void ActionSet::bind(Action& button) {
    ++revision;
    const auto chosen = choices_.find(button.name);
    button.controls = chosen != choices_.end() ? chosen->second : button.games_controls;
}

void ActionSet::set_choices(Choices choices) {
    choices_ = std::move(choices);
    for_each_button([this](const auto& button) { bind(*button); });
}

const Action& ActionSet::find(std::string_view name, Action::Kind kind) const {
    const auto found = actions_.find(name);
    if (found == actions_.end()) {
        std::vector<std::string> known;
        std::ranges::transform(actions_, std::back_inserter(known),
                               [](const auto& entry) { return entry.first; });
        throw Error(ErrorCode::not_found,
                    fmt::format("there is no action \"{}\"{}", name, suggest(name, known)));
    }
    const Action& action = *found->second;
    if (action.kind != kind && (kind != Action::Kind::axis || action.kind != Action::Kind::button)) {
        constexpr std::array words{"a button", "an axis", "a vector"};
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("the action \"{}\" is {}, and not {}{}", name,
                                words.at(static_cast<int>(action.kind)), words.at(static_cast<int>(kind)),
                                action.parts.empty() ? ""
                                                     : fmt::format("; its parts, such as \"{}\", are buttons",
                                                                   action.parts[0]->name)));
    }
    return action;
}

}  // namespace tethys::detail
