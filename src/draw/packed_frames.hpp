// Drawing the frames of sheets straight from their pages.

#pragma once

#include <tethys/draw/canvas.hpp>

#include "draw/texture.hpp"

namespace tethys::detail {

/// Null unless it is a frame of a sheet, or a region of one.
inline const Packing* packing_of(const Image& image) {
    return image ? ImageAccess::texture(image)->packing() : nullptr;
}

/// What stands its pixels upright.
inline Flip flip_of(const Packing& packing) { return {false, packing.turned, packing.turned}; }

struct PlacedImage {
    Image image;
    ImagePlacement placement;
};

/// The part of a page that looks as `frame` does at `placement`. It must have a packing.
PlacedImage on_its_page(const Image& frame, const ImagePlacement& placement);

/// For what cannot add a margin or turn a picture: the region of a page that `image` is, if it is a frame
/// that is neither trimmed nor turned. Otherwise `image` itself.
Image as_plain_as_can_be(const Image& image);

}  // namespace tethys::detail
