#pragma once

#include <span>

#include <tethys/draw/paint.hpp>

#include "draw/commands.hpp"

namespace tethys::detail {

struct PaintAccess {
    /// Empty for a plain colour.
    static const Image& ramp(const Paint& paint) { return paint.gradient_.ramp_; }

    /// Its `Brush::ramp_length` colours.
    static std::span<const Pixel> colors(const Gradient& gradient);

    static Brush brush(const Paint& paint, const Transform& to_frame);
};

}  // namespace tethys::detail
