#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>

namespace tethys::detail {

/// Whose edges a device reports: those since the last cycle, or since the last fixed step.
enum class InputPhase : std::uint8_t { cycle, step };

/// Buttons that are held, and the presses and releases that each phase has yet to see.
class Buttons {
public:
    void set(std::uint8_t button, bool down);

    bool held(std::uint8_t button) const { return held_[button]; }
    bool pressed(std::uint8_t button, InputPhase phase) const { return edges(phase).pressed[button]; }
    bool released(std::uint8_t button, InputPhase phase) const { return edges(phase).released[button]; }

    void forget_edges(InputPhase phase) { (phase == InputPhase::step ? step_ : cycle_) = {}; }

private:
    struct Edges {
        std::bitset<256> pressed;
        std::bitset<256> released;
    };

    const Edges& edges(InputPhase phase) const { return phase == InputPhase::step ? step_ : cycle_; }

    std::bitset<256> held_;
    Edges cycle_;
    Edges step_;
};

}  // namespace tethys::detail
