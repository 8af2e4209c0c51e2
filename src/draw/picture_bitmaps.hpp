#pragma once

#include <tethys/draw/bitmap.hpp>

#include "pictures/picture_file.hpp"

namespace tethys::detail {

/// `area` must lie inside the picture.
Bitmap bitmap_of(const Picture& picture, const PixelRect& area);

inline Bitmap bitmap_of(const Picture& picture) { return bitmap_of(picture, picture.bounds()); }

}  // namespace tethys::detail
