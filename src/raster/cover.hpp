#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include <tethys/core/geometry.hpp>

namespace tethys::detail {

/// Notices when opaque rectangles hide all of an area, and with it whatever was drawn before them.
///
/// It sees one rectangle that is large enough, or several in reading order, as blocks of tiles and
/// repeated backdrops come. Missing any other cover only costs time.
class Cover {
public:
    explicit Cover(const PixelRect& area) : area_(area) {}

    /// `index` is the rectangle's place in the drawing order.
    void add(const PixelRect& opaque, std::size_t index) {
        if (holds(opaque, area_.x, area_.y)) {
            start_ = index;
            begin_band(area_.y);
        }
        if (!start_ || !holds(opaque, x_, y_)) {
            return;
        }
        x_ = opaque.right();
        band_bottom_ = std::min(band_bottom_, opaque.bottom());
        if (x_ >= area_.right()) {
            begin_band(band_bottom_);
        }
        if (y_ >= area_.bottom()) {
            first_visible_ = start_;
        }
    }

    /// Where the last complete cover starts.
    std::optional<std::size_t> first_visible() const { return first_visible_; }

private:
    static bool holds(const PixelRect& rect, int x, int y) {
        return rect.x <= x && x < rect.right() && rect.y <= y && y < rect.bottom();
    }

    void begin_band(int top) {
        x_ = area_.x;
        y_ = top;
        band_bottom_ = area_.bottom();
    }

    PixelRect area_;
    std::optional<std::size_t> start_;
    std::optional<std::size_t> first_visible_;
    /// All above `y_` is covered, and so is the band from there to `band_bottom_`, left of `x_`.
    int x_ = 0;
    int y_ = 0;
    int band_bottom_ = 0;
};

}  // namespace tethys::detail
