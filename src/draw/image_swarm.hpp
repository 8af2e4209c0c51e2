#pragma once

#include <span>

#include <tethys/draw/image.hpp>

namespace tethys::detail {

/// Many copies of an image, each with a centre, a width and a tint.
struct ImageSwarm {
    const Image& image;
    std::span<const float> x;
    std::span<const float> y;
    std::span<const float> widths;
    std::span<const Pixel> tints;
    /// Empty if they are upright.
    std::span<const float> degrees;
};

}  // namespace tethys::detail
