#include <tethys/core/error.hpp>

#include "input/input_state.hpp"

namespace tethys {

bool ActionEvent::is_press_of(std::string_view wanted) const {
    if (actions) {
        actions->bindings(wanted);
    }
    return action == KeyAction::pressed && name == wanted;
}

void Actions::add_button(std::string name, std::vector<Control> controls) {
    state_.action_set.define({std::move(name), std::move(controls)}, true);
}

void Actions::add_axis(std::string name, AxisBindings bindings) {
    state_.action_set.define({std::move(name), std::move(bindings)}, true);
}

void Actions::add_vector(std::string name, VectorBindings bindings) {
    state_.action_set.define({std::move(name), std::move(bindings)}, true);
}

std::vector<std::string> Actions::button_names() const {
    std::vector<std::string> names;
    state_.action_set.for_each_button([&](const auto& button) { names.push_back(button->name); });
    return names;
}

const std::vector<Control>& Actions::bindings(std::string_view button) const {
    return state_.action_set.find(button, detail::Action::Kind::button).controls;
}

void Actions::rebind(std::string_view button, std::vector<Control> controls) {
    state_.require_local("a player's binding");
    detail::ActionSet& set = state_.action_set;
    std::ranges::for_each(controls, &Control::name);
    detail::ActionSet::Choices choices = set.choices();
    choices[set.find(button, detail::Action::Kind::button).name] = std::move(controls);
    set.set_choices(std::move(choices));
    set.rebound.emit();
}

void Actions::reset_bindings() {
    state_.action_set.set_choices({});
    state_.action_set.rebound.emit();
}

Connection Actions::capture_control(std::function<void(Control)> handler) {
    state_.require_local("the next control that is pressed");
    if (!handler) {
        throw Error(ErrorCode::invalid_argument, "capture_control needs a function to call");
    }
    return state_.focus.capture(std::move(handler));
}

Connection Actions::acquire_focus(std::function<bool(const ActionEvent&)> receiver, FocusOptions options) {
    if (!receiver) {
        throw Error(ErrorCode::invalid_argument, "acquire_focus needs a function to call");
    }
    return state_.focus.push(std::move(receiver), options);
}

}  // namespace tethys
