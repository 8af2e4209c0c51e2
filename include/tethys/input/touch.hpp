#pragma once

#include <memory>
#include <span>
#include <variant>

#include <tethys/core/signal.hpp>
#include <tethys/input/adapters.hpp>

namespace tethys {

struct Tap {
    Vec2 position{};
};

struct Swipe {
    Vec2 from{};
    Vec2 to{};
    /// In pixels a second.
    Vec2 velocity{};
    Direction direction = Direction::left;
};

struct Pinch {
    TouchPhase phase = TouchPhase::began;
    Vec2 center{};
    /// The distance between the two fingers, over that of the event before.
    float scale = 1.0F;
};

using Gesture = std::variant<Tap, Swipe, Pinch>;

/// Distances are in the desktop's units, so that they do not change with a game's logical size. A value at a
/// limit counts.
struct GestureLimits {
    Seconds longest_tap{0.3};
    float farthest_tap = 20.0F;
    float shortest_swipe = 30.0F;
    /// In units a second.
    float slowest_swipe = 200.0F;
};

/// Positions are in the main surface's pixels.
class Touch {
public:
    explicit Touch(detail::InputState& state) : state_(state) {}

    /// Null disconnects the screen, and cancels its contacts.
    void set_adapter(std::shared_ptr<TouchAdapter> adapter);
    bool has_adapter() const;

    /// The fingers that are down, from the first on.
    std::span<const TouchPoint> contacts() const;

    GestureLimits limits;

    Signal<const TouchPoint&> touch_began;
    /// Movement is gathered for `time_between_touch_events`.
    Signal<const TouchPoint&> touch_moved;
    /// Also for one that was cancelled.
    Signal<const TouchPoint&> touch_ended;

    /// These two are made with one finger alone.
    Signal<const Tap&> tapped;
    Signal<const Swipe&> swiped;
    /// While exactly two fingers are down.
    Signal<const Pinch&> pinch_updated;
    /// After each of those three.
    Signal<const Gesture&> touch_event;

private:
    detail::InputState& state_;
};

}  // namespace tethys
