// From a canvas's coordinates to the pixels of its frame.

#pragma once

#include <cmath>

#include <tethys/core/transform.hpp>

#include "core/checks.hpp"
#include "draw/snapping.hpp"

namespace tethys::detail {

inline Axis x_axis_of(const Transform& upright) {
    return {static_cast<double>(upright.x_axis.x), static_cast<double>(upright.origin.x)};
}

inline Axis y_axis_of(const Transform& upright) {
    return {static_cast<double>(upright.y_axis.y), static_cast<double>(upright.origin.y)};
}

/// The pixels of `rect` under an upright transform. A side is negative where it is mirrored.
inline PixelRect snap_rect(const Transform& upright, const Rect& rect) {
    const Axis x = x_axis_of(upright);
    const Axis y = y_axis_of(upright);
    const auto left = static_cast<double>(rect.x);
    const auto top = static_cast<double>(rect.y);
    const double right = left + static_cast<double>(rect.width);
    const double bottom = top + static_cast<double>(rect.height);
    if (!std::isfinite(x.map(right) + y.map(bottom))) {
        throw_not_finite("each position, size and transform on a canvas");
    }
    return snap_edges(x, y, left, top, right, bottom);
}

inline PixelRect unmirrored(const PixelRect& rect) {
    return {std::min(rect.x, rect.right()), std::min(rect.y, rect.bottom()), std::abs(rect.width),
            std::abs(rect.height)};
}

inline PixelRect pixels_of(const Transform& transform, const Rect& rect) {
    return transform.is_upright() ? unmirrored(snap_rect(transform, rect))
                                  : snap_rect({}, transform.bounds_of(rect));
}

/// Those around `box`, and one more on each side, as renderers round in their own ways.
inline PixelRect pixels_around(const Rect& box) {
    const PixelRect near = snap_rect({}, box);
    return {near.x - 1, near.y - 1, near.width + 2, near.height + 2};
}

/// The same for the texels of `source`, counted from its corner.
inline PixelRect pixels_around(const Transform& transform, const PixelRect& source) {
    return pixels_around(transform.bounds_of({0.0F, 0.0F, source.size().x, source.size().y}));
}

}  // namespace tethys::detail
