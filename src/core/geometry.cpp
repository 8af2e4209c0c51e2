#include <cmath>

#include <tethys/core/geometry.hpp>
#include <tethys/core/transform.hpp>

namespace tethys {

float Vec2::length() const { return std::sqrt(x * x + y * y); }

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
