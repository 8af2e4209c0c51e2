// What a display list has of a mesh.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "draw/texture.hpp"

namespace tethys::detail {

struct Corner {
    /// So many steps make a pixel, as on a GPU.
    static constexpr int steps = 256;
    /// No corner is further from the frame's, in pixels, so the arithmetic of edges is exact.
    static constexpr float reach = 1 << 19;
    /// Nor from that of its source, in texels.
    static constexpr float texel_reach = 32767.0F;

    /// In those steps.
    std::int32_t x;
    std::int32_t y;
    /// Counted from the corner of the source.
    Vec2 texel;
    Pixel color;
};

/// Some of the recording's corners, joined by some of its indices. A triangle covers the pixels whose centres
/// it holds, or has on a left or a top edge. Sampling never reads beyond the source.
struct Triangles {
    std::uint32_t first_corner;
    std::uint32_t corner_count;
    /// The indices count from `first_corner`.
    std::uint32_t first_index;
    std::uint32_t index_count;
    /// Null for none.
    const Texture* texture;
    PixelRect source;
    Sampling sampling;
    /// All corners have the colour of the first.
    bool has_one_color;

    static bool hides_its_bounds() { return false; }
};

/// A value that changes evenly over the frame, in 65536ths. Its sums wrap around, which is exact, so a pixel
/// gets the same value however the frame is cut up.
struct Slope {
    /// At the frame's pixel (0, 0).
    std::uint32_t origin;
    std::uint32_t step_x;
    std::uint32_t step_y;

    std::int32_t at(int x, int y) const {
        return static_cast<std::int32_t>(origin + static_cast<std::uint32_t>(x) * step_x +
                                         static_cast<std::uint32_t>(y) * step_y);
    }
};

/// Finds the slopes of one triangle, which must have an area.
class SlopeFinder {
public:
    /// They are most exact in `bounds`.
    SlopeFinder(const Corner& a, const Corner& b, const Corner& c, const PixelRect& bounds)
        : a_(a),
          b_(b),
          c_(c),
          x_(std::clamp(a.x / Corner::steps, bounds.x, bounds.right())),
          y_(std::clamp(a.y / Corner::steps, bounds.y, bounds.bottom())) {}

    Slope of_u() const {
        return through(static_cast<double>(a_.texel.x), static_cast<double>(b_.texel.x),
                       static_cast<double>(c_.texel.x));
    }
    Slope of_v() const {
        return through(static_cast<double>(a_.texel.y), static_cast<double>(b_.texel.y),
                       static_cast<double>(c_.texel.y));
    }

    /// Of the channel that is shifted by so many bits. Dropping its fraction rounds it.
    Slope of_channel(unsigned shift) const {
        const auto level = [shift](const Corner& corner) { return (corner.color >> shift & 255U) + 0.5; };
        return through(level(a_), level(b_), level(c_));
    }

private:
    static std::uint32_t fixed(double value) {
        return static_cast<std::uint32_t>(
            static_cast<std::int64_t>(std::floor(std::clamp(value * 65536.0 + 0.5, -1e18, 1e18))));
    }

    Slope through(double at_a, double at_b, double at_c) const {
        const double across = ((at_b - at_a) * (c_.y - a_.y) - (at_c - at_a) * (b_.y - a_.y)) * per_area_;
        const double down = ((at_c - at_a) * (b_.x - a_.x) - (at_b - at_a) * (c_.x - a_.x)) * per_area_;
        Slope slope{0, fixed(across), fixed(down)};
        const double there = at_a + across * (x_ + 0.5 - a_.x / double{Corner::steps}) +
                             down * (y_ + 0.5 - a_.y / double{Corner::steps});
        slope.origin = fixed(there) - static_cast<std::uint32_t>(slope.at(x_, y_));
        return slope;
    }

    const Corner& a_;
    const Corner& b_;
    const Corner& c_;
    int x_;
    int y_;
    double per_area_ = Corner::steps / static_cast<double>(std::int64_t{b_.x - a_.x} * (c_.y - a_.y) -
                                                           std::int64_t{c_.x - a_.x} * (b_.y - a_.y));
};

}  // namespace tethys::detail
