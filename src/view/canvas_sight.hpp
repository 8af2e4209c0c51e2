// What a canvas shows, in the coordinates that it is drawing in.

#pragma once

#include <cmath>
#include <optional>

#include <tethys/draw/canvas.hpp>

namespace tethys::detail {

/// Nothing if it squeezes all into a line.
inline std::optional<Transform> undoing(const Transform& transform) {
    const auto [x, y, origin] = transform;
    const float area = x.cross(y);
    Transform back{Vec2{y.y, -x.y} / area, Vec2{-y.x, x.x} / area};
    back.origin = -(back * origin);
    return std::isfinite(back.origin.x + back.origin.y + back.x_axis.length() + back.y_axis.length())
               ? std::optional(back)
               : std::nullopt;
}

/// The canvas's clip, or the upright box around that. The canvas must be scaled evenly.
inline Rect area_in_sight(const Canvas& canvas) {
    const Transform& transform = canvas.transform();
    const Vec2 corner = canvas.clip().position();
    const Vec2 size = canvas.clip().size();
    const float scale = transform.x_axis.x;
    if (!transform.is_upright() || scale <= 0.0F) {
        return undoing(transform).value_or(Transform()).bounds_of({corner.x, corner.y, size.x, size.y});
    }
    const Vec2 first = (corner - transform.origin) / scale;
    return {first.x, first.y, size.x / scale, size.y / scale};
}

inline Rect grown(const Rect& area, float margin) {
    return {area.x - margin, area.y - margin, area.width + 2.0F * margin, area.height + 2.0F * margin};
}

/// Fills all of the canvas's clip.
inline void fill_clip(Color color, Canvas& canvas) {
    const auto saved = canvas.save();
    canvas.set_transform({});
    canvas.fill_rect(area_in_sight(canvas), color);
}

}  // namespace tethys::detail
