#include "input/backlog.hpp"

namespace tethys::detail {
namespace {

void add_changes(std::string& typed, const std::string& more) { typed += more; }

void add_changes(MouseState::Changes& changes, const MouseState::Changes& more) {
    changes = {changes.movement + more.movement, changes.wheel + more.wheel};
}

void add_changes(ButtonEdges& edges, const ButtonEdges& more) {
    edges = {edges.pressed | more.pressed, edges.released | more.released};
}

void add_changes(Action::Edges& edges, const Action::Edges& more) {
    edges = {edges.pressed || more.pressed, edges.released || more.released};
}

}  // namespace

template <class Visit>
void InputBacklog::for_each_part(InputState& input, const Visit& visit) {
    visit(keys_, input.keys.keys.edges_of_step());
    visit(typed_, input.keys.typed.of_step());
    visit(mouse_buttons_, input.pointer.buttons.edges_of_step());
    visit(mouse_changes_, input.pointer.changes.of_step());
    for (std::size_t slot = 0; slot < pad_buttons_.size(); ++slot) {
        visit(pad_buttons_[slot], input.pads.slots[slot].buttons.edges_of_step());
    }
    input.action_set.for_each_button([&](const std::shared_ptr<Action>& button) {
        for (std::size_t player = 0; Action::Edges & own : actions_[button->name]) {
            visit(own, button->players[player++].edges.of_step());
        }
    });
}

void InputBacklog::gather(InputState& input) {
    for_each_part(input, [](auto& own, const auto& of_step) { add_changes(own, of_step); });
}

void InputBacklog::swap_with_step(InputState& input) {
    for_each_part(input, [](auto& own, auto& of_step) { std::swap(own, of_step); });
}

}  // namespace tethys::detail
