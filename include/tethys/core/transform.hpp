#pragma once

#include <tethys/core/geometry.hpp>
#include <tethys/core/math.hpp>

namespace tethys {

/// An affine map of the plane, given by where it puts the two unit vectors and the origin.
struct Transform {
    Vec2 x_axis{1.0F, 0.0F};
    Vec2 y_axis{0.0F, 1.0F};
    Vec2 origin{};

    static constexpr Transform translation(Vec2 offset) { return {.origin = offset}; }
    static constexpr Transform scaling(Vec2 factor) { return {{factor.x, 0.0F}, {0.0F, factor.y}}; }
    static Transform rotation(Angle angle);

    constexpr Vec2 operator*(Vec2 point) const { return x_axis * point.x + y_axis * point.y + origin; }

    /// The transform that applies `inner` first, and then this one.
    constexpr Transform operator*(const Transform& inner) const {
        return {x_axis * inner.x_axis.x + y_axis * inner.x_axis.y,
                x_axis * inner.y_axis.x + y_axis * inner.y_axis.y, *this * inner.origin};
    }

    /// The upright box around the transformed corners of `rect`.
    Rect bounds_of(const Rect& rect) const;

    /// True if it only moves, scales and mirrors.
    constexpr bool is_upright() const { return x_axis.y == 0.0F && y_axis.x == 0.0F; }

    constexpr bool operator==(const Transform&) const = default;
};

}  // namespace tethys
