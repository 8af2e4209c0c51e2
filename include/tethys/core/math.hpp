#pragma once

#include <compare>
#include <numbers>

namespace tethys {

/// A rotation. Positive is clockwise on screen, where y points down.
class Angle {
public:
    constexpr Angle() = default;

    static constexpr Angle from_degrees(float degrees) { return Angle(degrees); }
    static constexpr Angle from_radians(float radians) { return Angle(radians * degrees_per_radian); }

    constexpr float degrees() const { return degrees_; }
    constexpr float radians() const { return degrees_ / degrees_per_radian; }

    constexpr Angle operator-() const { return Angle(-degrees_); }
    constexpr Angle operator+(Angle other) const { return Angle(degrees_ + other.degrees_); }
    constexpr Angle operator-(Angle other) const { return Angle(degrees_ - other.degrees_); }
    constexpr Angle operator*(float factor) const { return Angle(degrees_ * factor); }
    constexpr auto operator<=>(const Angle&) const = default;

private:
    static constexpr float degrees_per_radian = 180.0F / std::numbers::pi_v<float>;

    explicit constexpr Angle(float degrees) : degrees_(degrees) {}

    // Degrees hold quarter turns exactly; radians do not.
    float degrees_ = 0.0F;
};

// Unlike the standard library's, these four give the same bits on every platform, which a game
// needs in order to replay exactly.

float sin(Angle angle);
float cos(Angle angle);

/// The direction of the vector (x, y), from -180 to 180 degrees. Zero for the zero vector.
Angle atan2(float y, float x);

float exp(float power);

}  // namespace tethys
