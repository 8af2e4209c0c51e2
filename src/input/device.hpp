#pragma once

#include <memory>
#include <utility>
#include <vector>

#include <tethys/core/transform.hpp>
#include <tethys/input/adapters.hpp>

#include "core/thread_modes.hpp"
#include "input/buttons.hpp"

namespace tethys::detail {

/// What the engine tells its input in each cycle.
struct InputContext {
    /// Real time, from the first cycle.
    Nanoseconds now{};
    /// From the adapters' positions to the game's. It only moves and scales.
    Transform to_surface{};
    float pixel_density = 1.0F;

    Nanoseconds repeat_delay{};
    Nanoseconds between_keyboard_events{};
    Nanoseconds between_mouse_events{};
    Nanoseconds between_gamepad_events{};
    Nanoseconds between_touch_events{};
    float dead_zone = 0.0F;
};

/// What the adapters have reported in one cycle.
struct InputReports {
    std::vector<KeyboardReport> keyboard;
    std::vector<MouseReport> mouse;
    std::vector<TouchPoint> touch;
    std::vector<GamepadReport> gamepads;

    bool operator==(const InputReports&) const = default;
};

/// Adds `more` after `all`.
inline void append_reports(InputReports& all, const InputReports& more) {
    const auto append = [](auto& to, const auto& from) { to.insert(to.end(), from.begin(), from.end()); };
    append(all.keyboard, more.keyboard);
    append(all.mouse, more.mouse);
    append(all.touch, more.touch);
    append(all.gamepads, more.gamepads);
}

template <class Adapter>
struct Socket {
    std::shared_ptr<Adapter> adapter;
    /// What the last adapter held has yet to be released.
    bool replaced = false;

    void plug(std::shared_ptr<Adapter> next) {
        replaced = replaced || next != adapter;
        adapter = std::move(next);
    }

    /// For telling the device something. Null in a cycle that is run again, which has told it already.
    Adapter* outlet() const { return Rerun::is_on() ? nullptr : adapter.get(); }

    template <class Report>
    void poll(std::vector<Report>& reports) const {
        reports.clear();
        if (const std::shared_ptr<Adapter> kept = adapter) {
            kept->poll(reports);
        }
    }
};

}  // namespace tethys::detail
