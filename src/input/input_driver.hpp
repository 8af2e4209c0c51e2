#pragma once

#include <tethys/input/input.hpp>

namespace tethys::detail {

/// What an engine does to its input as a cycle goes by.
struct InputDriver {
    /// `to_surface` takes the adapters' positions to those that the game sees.
    static void poll(Input& input, const Transform& to_surface = {}) { input.poll(to_surface); }
    static void begin_step(Input& input) { input.set_phase(InputPhase::step); }

    static void end_step(Input& input) {
        input.forget_step();
        input.set_phase(InputPhase::cycle);
    }

    static void disconnect(Input& input) { input = {}; }
};

}  // namespace tethys::detail
