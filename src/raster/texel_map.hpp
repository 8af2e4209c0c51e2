#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "draw/commands.hpp"

namespace tethys::detail {

/// One texel coordinate as a function of the pixel, in fixed point. It is exact from here on, so a pixel
/// gets the same texel however the frame is cut up.
struct TexelAxis {
    /// At least 16, and as many more as fit. A small image can be magnified a thousandfold, and its edges
    /// must still land on the right pixels.
    int fraction_bits;

    /// At the centre of the frame's pixel (0, 0).
    std::int64_t origin;
    std::int32_t step_x;
    std::int32_t step_y;
    /// Pixels whose coordinate is from 0 to below this are covered.
    std::int32_t extent;

    std::int32_t one() const { return 1 << fraction_bits; }
    std::int64_t at(int x, int y) const {
        return origin + std::int64_t{x} * step_x + std::int64_t{y} * step_y;
    }
};

struct TexelMap {
    TexelAxis u;
    TexelAxis v;

    /// Inverts a warp's transform, most exactly at the corner of its `bounds`. Nothing if the image is
    /// squeezed too flat to cover a pixel.
    static std::optional<TexelMap> of(const Warp& warp, const PixelRect& bounds);
};

/// Finds the pixels of a row that one texel axis covers, without visiting them.
class RowClipper {
public:
    explicit RowClipper(const TexelAxis& axis)
        : axis_(axis), pixels_per_unit_(axis.step_x == 0 ? 1e9 : 1.0 / axis.step_x) {}

    /// Narrows the pixels from `first` to below `end`, on row `y`.
    void clip(int y, int& first, int& end) const {
        // The edges lie half a unit outside the covered values, so they never fall on a pixel, and
        // rounding cannot carry one across.
        const auto start = static_cast<double>(axis_.at(0, y));
        const double enters = (-0.5 - start) * pixels_per_unit_;
        const double leaves = (axis_.extent - 0.5 - start) * pixels_per_unit_;
        first = std::max(first, next_pixel(std::min(enters, leaves)));
        end = std::min(end, next_pixel(std::max(enters, leaves)));
    }

private:
    static int next_pixel(double edge) {
        return static_cast<int>(std::min(std::max(edge, -1.0), double{Bitmap::max_side}) + 1.0);
    }

    TexelAxis axis_;
    double pixels_per_unit_;
};

}  // namespace tethys::detail
