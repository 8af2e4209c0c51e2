#pragma once

#include <optional>

#include <tethys/input/touch.hpp>

namespace tethys::detail {

/// Finds taps, swipes and pinches, and raises their events.
class GestureRecognizer {
public:
    /// The contacts of `touch` have already taken `point` in. `unit` is the surface pixels in one of the
    /// limits' units.
    void follow(const TouchPoint& point, Nanoseconds now, float unit, const Touch& touch);

private:
    /// A finger that has been alone since it landed.
    struct Stroke {
        Vec2 start;
        Nanoseconds began;
        float farthest = 0.0F;
    };

    struct Span {
        Vec2 center;
        float length;
    };

    static void finish(const Stroke& stroke, Vec2 end, Nanoseconds now, float unit, const Touch& touch);
    void follow_pinch(TouchPhase cause, const Touch& touch);

    std::optional<Stroke> stroke_;
    std::optional<Span> span_;
};

}  // namespace tethys::detail
