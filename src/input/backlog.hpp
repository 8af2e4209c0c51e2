#pragma once

#include <array>
#include <map>
#include <string>

#include "input/input_state.hpp"

namespace tethys::detail {

/// The presses, releases and movements of steps that something has sat out, kept for its next step.
class InputBacklog {
public:
    /// Adds those of the step under way.
    void gather(InputState& input);

    /// Shows the game these in place of the step's own. Doing it again undoes it.
    void swap_with_step(InputState& input);

private:
    /// Calls `visit` with each of its parts, and with that part of the step's changes.
    template <class Visit>
    void for_each_part(InputState& input, const Visit& visit);

    ButtonEdges keys_;
    ButtonEdges mouse_buttons_;
    std::array<ButtonEdges, Gamepads::slot_count> pad_buttons_;
    std::string typed_;
    MouseState::Changes mouse_changes_;
    /// By the names of their actions.
    std::map<std::string, std::array<Action::Edges, Input::max_players>> actions_;
};

}  // namespace tethys::detail
