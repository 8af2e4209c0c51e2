#pragma once

#include <limits>

#include <tethys/core/easing.hpp>
#include <tethys/core/geometry.hpp>

namespace tethys {

/// What changes a sprite's velocity in each step, in this order.
struct Motion {
    /// In pixels a second squared, such as gravity.
    Vec2 acceleration{};
    /// The rate at which it loses speed, per second.
    float damping = 0.0F;
    float max_speed = std::numeric_limits<float>::max();
    /// Caps only the downward part.
    float max_fall_speed = std::numeric_limits<float>::max();

    bool operator==(const Motion&) const = default;
};

struct PursuitOptions {
    /// In pixels a second.
    float speed = std::numeric_limits<float>::max();
    /// From the target to the point that is followed.
    Vec2 offset{};
    /// It comes no closer to that point.
    float distance = 0.0F;
};

struct PulseOptions {
    /// Multiplies its scale.
    float scale = 1.2F;
    Seconds grow{0.15};
    Seconds shrink{0.15};
    bool loop = false;
    Easing easing = Easing::in_out_sine;
};

}  // namespace tethys
