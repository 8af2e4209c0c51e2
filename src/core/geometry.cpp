#include <cmath>

#include <tethys/core/geometry.hpp>
#include <tethys/core/transform.hpp>

namespace tethys {

Vec2 Vec2::from_angle(Angle angle) { return {cos(angle), sin(angle)}; }

float Vec2::length() const { return std::sqrt(x * x + y * y); }

Vec2 Vec2::normalized() const {
    // Scaled first, as the square of a float may overflow or vanish.
    const float larger = std::max(std::abs(x), std::abs(y));
    return larger == 0.0F ? Vec2{} : *this / larger / (*this / larger).length();
}

Vec2 Vec2::limited(float longest) const {
    return length() <= longest ? *this : normalized() * std::max(longest, 0.0F);
}

Vec2 Vec2::moved_toward(Vec2 target, float distance) const {
    return distance_to(target) <= distance ? target : *this + (target - *this).normalized() * distance;
}

Angle Vec2::angle() const { return atan2(y, x); }
Angle Vec2::angle_to(Vec2 other) const { return atan2(cross(other), dot(other)); }
Vec2 Vec2::rotated(Angle angle) const { return Transform::rotation(angle) * *this; }

Vec2 Vec2::projected(Vec2 direction) const {
    const Vec2 unit = direction.normalized();
    return unit * dot(unit);
}

Transform Transform::rotation(Angle angle) {
    const float sine = sin(angle);
    const float cosine = cos(angle);
    return {{cosine, sine}, {-sine, cosine}};
}

Rect Transform::bounds_of(const Rect& rect) const {
    const Vec2 corner = *this * rect.position();
    const Vec2 across = x_axis * rect.width;
    const Vec2 down = y_axis * rect.height;
    return {corner.x + std::min(across.x, 0.0F) + std::min(down.x, 0.0F),
            corner.y + std::min(across.y, 0.0F) + std::min(down.y, 0.0F),
            std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)};
}

}  // namespace tethys
