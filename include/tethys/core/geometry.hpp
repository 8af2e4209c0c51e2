#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

#include <tethys/core/math.hpp>
#include <tethys/core/time.hpp>

namespace tethys {

/// A position, size or velocity. x points right and y points down.
struct Vec2 {
    float x = 0.0F;
    float y = 0.0F;

    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(Vec2 other) const { return {x * other.x, y * other.y}; }
    constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    friend constexpr Vec2 operator*(float factor, Vec2 vector) { return vector * factor; }
    constexpr Vec2 operator/(float divisor) const { return {x / divisor, y / divisor}; }

    /// Turns a rate into an amount: `velocity * dt`.
    constexpr Vec2 operator*(Seconds time) const { return *this * static_cast<float>(time.count()); }

    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr Vec2& operator*=(float factor) { return *this = *this * factor; }
    constexpr Vec2& operator/=(float divisor) { return *this = *this / divisor; }
    constexpr bool operator==(const Vec2&) const = default;

    /// The vector of length 1 that points that way. Zero degrees is to the right, and 90 is down.
    static Vec2 from_angle(Angle angle);

    float length() const;
    constexpr float length_squared() const { return dot(*this); }
    float distance_to(Vec2 other) const { return (other - *this).length(); }

    /// Positive if the two point the same way, and zero if they are at right angles.
    constexpr float dot(Vec2 other) const { return x * other.x + y * other.y; }
    /// Positive if `other` points clockwise of it on the screen, and zero if they are parallel.
    constexpr float cross(Vec2 other) const { return x * other.y - y * other.x; }

    /// The same direction with a length of 1. Zero stays zero.
    Vec2 normalized() const;
    /// The same direction, and no longer than `longest`.
    Vec2 limited(float longest) const;
    /// That much closer to `target`, and never beyond it.
    Vec2 moved_toward(Vec2 target, float distance) const;

    /// Which way it points, from -180 to 180 degrees.
    Angle angle() const;
    /// The shorter turn from its direction to that of `other`.
    Angle angle_to(Vec2 other) const;
    /// Turned clockwise on the screen.
    Vec2 rotated(Angle angle) const;
    /// Turned clockwise by a quarter.
    constexpr Vec2 perpendicular() const { return {-y, x}; }

    /// Its part along `direction`, which may have any length.
    Vec2 projected(Vec2 direction) const;
    /// As it bounces off a surface with that normal.
    Vec2 reflected(Vec2 normal) const { return *this - projected(normal) * 2.0F; }
};

/// The point `amount` of the way from `from` to `to`; exactly `to` at 1.
constexpr Vec2 lerp(Vec2 from, Vec2 to, float amount) { return to + (from - to) * (1.0F - amount); }

enum class Direction : std::uint8_t { left, right, up, down };

/// A size in whole pixels or cells.
struct Size {
    int width = 0;
    int height = 0;

    constexpr Vec2 to_vec2() const { return {static_cast<float>(width), static_cast<float>(height)}; }
    constexpr bool operator==(const Size&) const = default;
};

/// A place on a grid. Both parts may be negative.
struct Cell {
    int column = 0;
    int row = 0;

    /// By column and then by row, so that it can be the key of a map.
    constexpr auto operator<=>(const Cell&) const = default;
};

/// An upright rectangle. It holds its top and left edges, but not the other two.
template <class Number>
struct BasicRect {
    Number x{};
    Number y{};
    Number width{};
    Number height{};

    static constexpr BasicRect from_edges(Number left, Number top, Number right, Number bottom) {
        return {left, top, right - left, bottom - top};
    }

    constexpr Number right() const { return x + width; }
    constexpr Number bottom() const { return y + height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }

    constexpr Vec2 position() const { return {static_cast<float>(x), static_cast<float>(y)}; }
    constexpr Vec2 size() const { return {static_cast<float>(width), static_cast<float>(height)}; }
    constexpr Vec2 center() const { return position() + size() / 2.0F; }

    constexpr bool contains(Vec2 point) const {
        const Vec2 inside = point - position();
        return inside.x >= 0.0F && inside.y >= 0.0F && inside.x < size().x && inside.y < size().y;
    }

    /// The part that both cover; `empty()` if there is none.
    constexpr BasicRect intersection(const BasicRect& other) const {
        return from_edges(std::max(x, other.x), std::max(y, other.y), std::min(right(), other.right()),
                          std::min(bottom(), other.bottom()));
    }

    constexpr bool overlaps(const BasicRect& other) const { return !intersection(other).empty(); }

    /// The smallest rectangle around both. An empty one adds nothing.
    constexpr BasicRect united(const BasicRect& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return from_edges(std::min(x, other.x), std::min(y, other.y), std::max(right(), other.right()),
                          std::max(bottom(), other.bottom()));
    }

    constexpr bool operator==(const BasicRect&) const = default;
};

using Rect = BasicRect<float>;

/// A rectangle of whole pixels.
using PixelRect = BasicRect<int>;

}  // namespace tethys
