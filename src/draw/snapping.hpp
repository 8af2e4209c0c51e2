#pragma once

#include <algorithm>

#include <tethys/core/geometry.hpp>

namespace tethys::detail {

/// Frame coordinates are cut to this, far outside any frame, so that sums of them fit an int.
inline constexpr int farthest_pixel = 1 << 27;

/// With this added, every such coordinate is positive, so that truncating rounds it, and all have one
/// exponent, so that the pixel is a field of the sum's bits.
inline constexpr double snapping_bias = 3 * farthest_pixel + 0.5;

/// The pixel boundary nearest to a frame coordinate. Halves go up, as in Tiled.
inline int snap(double coordinate) {
    constexpr double limit = farthest_pixel;
    return static_cast<int>(std::min(std::max(coordinate, -limit), limit) + snapping_bias) -
           3 * farthest_pixel;
}

/// An upright transform along one axis.
struct Axis {
    double scale = 1.0;
    double offset = 0.0;

    double map(double coordinate) const { return coordinate * scale + offset; }
};

/// The pixels of a rectangle given by its edges. Each edge is snapped by itself, so rectangles that
/// touch share a boundary at any scale: no gap and no overlap.
inline PixelRect snap_edges(const Axis& x, const Axis& y, double left, double top, double right,
                            double bottom) {
    return PixelRect::from_edges(snap(x.map(left)), snap(y.map(top)), snap(x.map(right)),
                                 snap(y.map(bottom)));
}

}  // namespace tethys::detail
