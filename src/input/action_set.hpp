#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>

#include <tethys/input/input.hpp>

#include "input/buttons.hpp"

namespace tethys::detail {

struct Action {
    enum class Kind : std::uint8_t { button, axis, vector };

    struct Edges {
        bool pressed = false;
        bool released = false;
    };

    /// What polling finds for one player.
    struct Polling {
        /// Held, and not consumed.
        bool polled = false;
        Unseen<Edges> edges{};
    };

    std::string name;
    Kind kind = Kind::button;
    /// False for what the engine and the file define, which code outranks whenever it runs.
    bool from_code = false;
    /// The buttons of an axis or a vector, in the order of their bindings.
    std::vector<std::shared_ptr<Action>> parts{};

    // The rest is a button's.
    std::vector<Control> games_controls{};
    /// Those, or the player's.
    std::vector<Control> controls{};
    std::array<Polling, Input::max_players> players{};
    /// Buttons are numbered as they are defined, so alike on all machines.
    int number = 0;
};

/// The actions that there are, and what each is bound to.
class ActionSet {
public:
    using Choices = std::map<std::string, std::vector<Control>, std::less<>>;

    ActionSet();

    void define(const ActionDefinition& definition, bool from_code);

    /// Defines all that `other` has, with the game's controls.
    void define_as(const ActionSet& other);

    /// Throws if there is none of that name and kind. A button will do for an axis.
    const Action& find(std::string_view name, Action::Kind kind) const;

    /// In alphabetical order.
    template <class Visit>
    void for_each_button(const Visit& visit) const {
        for (const auto& [name, action] : actions_) {
            if (action->kind == Action::Kind::button) {
                visit(action);
            }
        }
    }

    /// The player's bindings, also for actions that the game does not have now.
    const Choices& choices() const { return choices_; }
    void set_choices(Choices choices);

    void transfer(Archive& archive);

    /// When the game has changed the player's bindings.
    Signal<> rebound;
    /// Rises whenever a button is defined or bound.
    std::uint32_t revision = 0;

private:
    std::shared_ptr<Action> add_button(const std::string& name, const std::vector<Control>& controls);
    void bind(Action& button);

    std::map<std::string, std::shared_ptr<Action>, std::less<>> actions_;
    Choices choices_;
};

/// Throws unless an action can have that name.
void check_action_name(std::string_view name);

}  // namespace tethys::detail
