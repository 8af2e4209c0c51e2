#pragma once

#include <tethys/input/input.hpp>

namespace tethys::detail {

/// What an engine does to its input as a cycle goes by.
struct InputDriver {
    static void poll(Input& input) { input.poll(); }
    static void begin_step(Input& input) { input.set_phase(InputPhase::step); }

    static void end_step(Input& input) {
        input.forget_step();
        input.set_phase(InputPhase::cycle);
    }

    static void disconnect(Input& input) { input = {}; }
};

}  // namespace tethys::detail
