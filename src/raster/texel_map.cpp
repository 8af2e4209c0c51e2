#include "raster/texel_map.hpp"

#include <bit>
#include <cmath>

namespace tethys::detail {
namespace {

/// The axis that is `along_x * x + along_y * y` texels at a distance (x, y) from the image's corner.
std::optional<TexelAxis> make_axis(double along_x, double along_y, Vec2 corner, const PixelRect& bounds,
                                   int texels) {
    const double at_bounds = along_x * (bounds.x + 0.5 - static_cast<double>(corner.x)) +
                             along_y * (bounds.y + 0.5 - static_cast<double>(corner.y));
    const bool fits = std::abs(along_x) <= Bitmap::max_side && std::abs(along_y) <= Bitmap::max_side &&
                      std::abs(at_bounds) <= farthest_pixel;
    if (!fits) {
        return std::nullopt;
    }
    const double largest = std::max({static_cast<double>(texels), std::abs(along_x), std::abs(along_y)});
    const int bits = 30 - static_cast<int>(std::bit_width(static_cast<unsigned>(std::ceil(largest)) - 1U));
    const double unit = 1 << bits;
    TexelAxis axis{bits, 0, static_cast<std::int32_t>(std::llround(along_x * unit)),
                   static_cast<std::int32_t>(std::llround(along_y * unit)), texels << bits};
    axis.origin = std::llround(at_bounds * unit) - axis.at(bounds.x, bounds.y);
    return axis;
}

}  // namespace

std::optional<TexelMap> TexelMap::of(const Warp& warp, const PixelRect& bounds) {
    const auto xx = static_cast<double>(warp.transform.x_axis.x);
    const auto xy = static_cast<double>(warp.transform.x_axis.y);
    const auto yx = static_cast<double>(warp.transform.y_axis.x);
    const auto yy = static_cast<double>(warp.transform.y_axis.y);
    const double area = xx * yy - xy * yx;
    if (area == 0.0) {
        return std::nullopt;
    }
    const auto u = make_axis(yy / area, -yx / area, warp.transform.origin, bounds, warp.source.width);
    const auto v = make_axis(-xy / area, xx / area, warp.transform.origin, bounds, warp.source.height);
    return u && v ? std::optional(TexelMap{*u, *v}) : std::nullopt;
}

}  // namespace tethys::detail
