#include "core/outline.hpp"

#include <cmath>

namespace tethys::detail {

std::vector<Vec2> rounded_outline(std::span<const Vec2> core, float radius) {
    const int count = 4 * static_cast<int>(std::clamp(2.0F * std::sqrt(radius), 4.0F, 64.0F));
    std::vector<Vec2> outline;
    const auto direction = [count](float turn) {
        return Vec2::from_angle(Angle::from_degrees(360.0F * turn / static_cast<float>(count)));
    };
    for (int edge = 0; edge < count; ++edge) {
        // Each edge of a polygon round the origin goes to the corner that lies furthest its way.
        const auto turn = static_cast<float>(edge);
        const Vec2 outward = direction(turn + 0.5F);
        const Vec2 corner = std::ranges::max(core, {}, [&](Vec2 point) { return point.dot(outward); });
        for (const Vec2 point :
             {corner + direction(turn) * radius, corner + direction(turn + 1.0F) * radius}) {
            if (outline.empty() || (point != outline.back() && point != outline.front())) {
                outline.push_back(point);
            }
        }
    }
    return outline;
}

}  // namespace tethys::detail
