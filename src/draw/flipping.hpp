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

}  // namespace tethys::detail
