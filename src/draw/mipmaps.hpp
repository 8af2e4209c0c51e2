// Smaller copies of pictures. Each is of one region, so nothing bleeds in from its neighbours on a sheet.

#pragma once

#include "draw/texture.hpp"

namespace tethys::detail {

/// How often a side that is drawn at that scale must be halved for its texels to be about a pixel long.
int nearest_halvings(float scale);

/// The same, but none down to half the size, where smooth sampling still reads every texel.
inline int halvings_for(float scale) { return scale < 0.499F ? nearest_halvings(scale) : 0; }

/// Each side halved so many times, rounding up.
Size halved(Size size, Size halvings);

/// Gives each pixel of `target` in `to` the mean of its part of `source` in `from`.
void shrink(const Bitmap& from, const PixelRect& source, Bitmap& to, const PixelRect& target);

/// A copy of `image` with its sides halved so many times. It is made once, and ends with the picture.
Image mipmap_of(const Image& image, Size halvings);

}  // namespace tethys::detail
