#include "input/gestures.hpp"

#include <cmath>
#include <utility>

namespace tethys::detail {
namespace {

template <class Kind>
void raise_gesture(const Touch& touch, const Signal<const Kind&>& event, const Kind& gesture) {
    event.emit(gesture);
    touch.touch_event.emit(gesture);
}

Direction direction_of(Vec2 way) {
    if (std::abs(way.x) >= std::abs(way.y)) {
        return way.x < 0.0F ? Direction::left : Direction::right;
    }
    return way.y < 0.0F ? Direction::up : Direction::down;
}

}  // namespace

void GestureRecognizer::follow(const TouchPoint& point, Nanoseconds now, float unit, const Touch& touch) {
    if (point.phase == TouchPhase::began) {
        stroke_ = touch.contacts().size() == 1 ? std::optional(Stroke{point.position, now}) : std::nullopt;
    } else if (stroke_) {
        stroke_->farthest = std::max(stroke_->farthest, (point.position - stroke_->start).length());
        if (point.phase == TouchPhase::ended) {
            finish(*stroke_, point.position, now, unit, touch);
        }
        if (point.phase != TouchPhase::moved) {
            stroke_.reset();
        }
    }
    follow_pinch(point.phase, touch);
}

void GestureRecognizer::finish(const Stroke& stroke, Vec2 end, Nanoseconds now, float unit,
                               const Touch& touch) {
    const GestureLimits& limits = touch.limits;
    const Nanoseconds duration = now - stroke.began;
    if (duration <= std::chrono::round<Nanoseconds>(limits.longest_tap) &&
        stroke.farthest <= limits.farthest_tap * unit) {
        raise_gesture(touch, touch.tapped, {end});
        return;
    }
    // Times are those of cycles, so one that began and ended in the same seems to have taken none.
    const Vec2 way = end - stroke.start;
    const Vec2 velocity = way / static_cast<float>(std::max(Seconds(duration).count(), 1.0 / 60.0));
    if (way.length() >= limits.shortest_swipe * unit && velocity.length() >= limits.slowest_swipe * unit) {
        raise_gesture(touch, touch.swiped, {stroke.start, end, velocity, direction_of(way)});
    }
}

void GestureRecognizer::follow_pinch(TouchPhase cause, const Touch& touch) {
    const std::span<const TouchPoint> fingers = touch.contacts();
    if (fingers.size() != 2) {
        if (const std::optional<Span> last = std::exchange(span_, {})) {
            raise_gesture(touch, touch.pinch_updated,
                          {cause == TouchPhase::cancelled ? cause : TouchPhase::ended, last->center});
        }
        return;
    }
    // Never zero, so that there is a ratio.
    const Span span{(fingers[0].position + fingers[1].position) / 2.0F,
                    std::max((fingers[0].position - fingers[1].position).length(), 1.0F)};
    if (const std::optional<Span> last = std::exchange(span_, span); !last) {
        raise_gesture(touch, touch.pinch_updated, {TouchPhase::began, span.center});
    } else if (last->length != span.length) {
        raise_gesture(touch, touch.pinch_updated,
                      {TouchPhase::moved, span.center, span.length / last->length});
    }
}

}  // namespace tethys::detail
