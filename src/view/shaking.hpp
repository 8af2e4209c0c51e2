// Moving a picture without showing what lies beyond the level.

#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include <tethys/draw/canvas.hpp>

namespace tethys::detail {

/// So that all in the picture moves together.
inline void shift_by_whole_pixels(Vec2 distance, Canvas& canvas) {
    Transform moved = canvas.transform();
    distance = distance * moved.x_axis.x;
    moved.origin += {std::round(distance.x), std::round(distance.y)};
    canvas.set_transform(moved);
}

/// `shake`, turned round on each axis on which the level has room for it only the other way.
inline Vec2 turned_inward(Vec2 shake, const Rect& view, const Rect& level) {
    const auto turned = [](float shift, float room_before, float room_after) {
        const auto fits = [&](float way) { return way > 0.0F ? way <= room_before : -way <= room_after; };
        return !fits(shift) && fits(-shift) ? -shift : shift;
    };
    return {turned(shake.x, view.x - level.x, level.right() - view.right()),
            turned(shake.y, view.y - level.y, level.bottom() - view.bottom())};
}

/// A stretch of a view along one axis, and how far the picture is moved in it.
struct ShakenBand {
    float low;
    float high;
    float shift;
};

/// Where the moved level covers the view, and the gap that it leaves. `pixel` is the length of one.
inline std::array<ShakenBand, 2> bands_of(float shift, float low, float high, float room_before,
                                          float room_after, float pixel) {
    const float whole = std::round(shift / pixel) * pixel;
    const float room = std::floor(std::max(whole > 0.0F ? room_before : room_after, 0.0F) / pixel) * pixel;
    const float gap = std::clamp(std::abs(whole) - room, 0.0F, high - low);
    return whole > 0.0F ? std::array{ShakenBand{low + gap, high, whole}, ShakenBand{low, low + gap, 0.0F}}
                        : std::array{ShakenBand{low, high - gap, whole}, ShakenBand{high - gap, high, 0.0F}};
}

/// Calls `draw` with the canvas moved by `shake`. Along an edge that the level would leave bare, it calls it
/// again unmoved.
template <class Draw>
void draw_shaken(Canvas& canvas, Vec2 shake, const Rect& view, const Rect& level, const Draw& draw) {
    const float pixel = 1.0F / canvas.transform().x_axis.x;
    for (const ShakenBand across :
         bands_of(shake.x, view.x, view.right(), view.x - level.x, level.right() - view.right(), pixel)) {
        for (const ShakenBand down : bands_of(shake.y, view.y, view.bottom(), view.y - level.y,
                                              level.bottom() - view.bottom(), pixel)) {
            const auto saved = canvas.save();
            canvas.clip_to(Rect::from_edges(across.low, down.low, across.high, down.high));
            shift_by_whole_pixels({across.shift, down.shift}, canvas);
            if (!canvas.clip().empty()) {
                draw();
            }
        }
    }
}

}  // namespace tethys::detail
