#pragma once

#include <vector>

#include <tethys/core/random.hpp>

#include "input/input_state.hpp"

namespace tethys::detail {

/// Plays a game's actions at random, through the controls that they are bound to.
class RandomPlayer {
public:
    explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}

    /// Adds what it does in this cycle. The mouse stays within `display`, which is in the adapters' pixels.
    void play(const InputState& input, Size display, InputReports& reports);

private:
    static void report(Key key, bool down, InputReports& reports);
    void report(MouseButton button, bool down, InputReports& reports);
    void report(GamepadButton button, bool down, InputReports& reports);

    Random random_;
    std::vector<Control> held_;
    Size display_;
    Vec2 mouse_;
    bool has_gamepad_ = false;
};

/// What a gamepad reports when `button` goes down or up. A stick's directions and the triggers are axes.
GamepadReport report_of(int device, GamepadButton button, bool down);

}  // namespace tethys::detail
