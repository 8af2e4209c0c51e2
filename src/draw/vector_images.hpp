#pragma once

#include "draw/packed_frames.hpp"

namespace tethys::detail {

/// For an SVG, or a region of one, that `transform` and `placement` together scale: pixels that were drawn
/// for about that size, and where they go. Nothing if its own pixels will do.
std::optional<PlacedImage> at_its_scale(const Image& image, const ImagePlacement& placement,
                                        const Transform& transform);

}  // namespace tethys::detail
