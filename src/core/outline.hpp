#pragma once

#include <array>
#include <span>
#include <vector>

#include <tethys/core/figure.hpp>

namespace tethys::detail {

/// The corners of all that is within `radius` of a point, a line or a clockwise convex polygon. They are a
/// tenth of a pixel from the true curve at most, unless that is vast.
std::vector<Vec2> rounded_outline(std::span<const Vec2> core, float radius);

inline std::vector<Vec2> outline_of(const figure::Capsule& capsule) {
    return rounded_outline(std::array{capsule.from, capsule.to}, capsule.radius);
}

}  // namespace tethys::detail
