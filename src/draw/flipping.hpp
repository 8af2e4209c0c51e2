#pragma once

#include <tethys/core/transform.hpp>
#include <tethys/draw/image.hpp>

namespace tethys::detail {

/// From the texels of a source of `size` to the rectangle that it fills once flipped.
inline Transform flipping(Vec2 size, Flip flip) {
    Transform result;
    if (flip.diagonal) {
        result = {{0.0F, 1.0F}, {1.0F, 0.0F}};
        size = {size.y, size.x};
    }
    if (flip.horizontal) {
        result = Transform{.x_axis = {-1.0F, 0.0F}, .origin = {size.x, 0.0F}} * result;
    }
    if (flip.vertical) {
        result = Transform{.y_axis = {0.0F, -1.0F}, .origin = {0.0F, size.y}} * result;
    }
    return result;
}

/// Where a part of a picture of that size is once the whole picture has been flipped.
inline PixelRect flipped_within(PixelRect part, Size whole, Flip flip) {
    if (flip.diagonal) {
        part = {part.y, part.x, part.height, part.width};
        whole = {whole.height, whole.width};
    }
    return {flip.horizontal ? whole.width - part.right() : part.x,
            flip.vertical ? whole.height - part.bottom() : part.y, part.width, part.height};
}

}  // namespace tethys::detail
