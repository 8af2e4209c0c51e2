#pragma once

#include "draw/recording.hpp"

namespace tethys::test {

template <class Function>
Pixel combine(Pixel a, Pixel b, const Function& function) {
    Pixel result = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        result |= function(a >> shift & 255U, b >> shift & 255U) << shift;
    }
    return result;
}

inline Pixel times(Pixel a, Pixel b) { return (a * b + 127) / 255; }

inline Pixel mix(Pixel from, Pixel to, Pixel weight) {
    return combine(from, to, [&](Pixel a, Pixel b) { return (a * (256 - weight) + b * weight + 128) / 256; });
}

/// Each channel times `level` over 255.
inline Pixel scaled(Pixel pixel, Pixel level) { return combine(pixel, level * 0x01010101U, times); }

/// What `filter` makes of `sheet` within `bounds`, worked out pixel by pixel from its description.
Bitmap filtered_plainly(const detail::Recording& recording, const detail::SheetFilter& filter,
                        const Bitmap& sheet, const PixelRect& bounds, const Bitmap& normals);

}  // namespace tethys::test
