// Which pixels a triangle covers, row by row, in exact arithmetic.

#pragma once

#include <algorithm>
#include <tuple>
#include <utility>

#include "draw/triangles.hpp"

namespace tethys::detail {

/// The first pixel, of a row or a column, whose centre is not before `place`.
inline int first_pixel_from(std::int32_t place) {
    static_assert(Corner::steps == 256);
    return (place + Corner::steps / 2 - 1) >> 8;
}

/// Goes down an edge, and gives in each row the first pixel whose centre is not left of it. Two triangles
/// that share the edge get the same pixels, so one ends where the other begins.
class EdgeWalker {
public:
    /// The edge must cross the centre of row `y`.
    EdgeWalker(const Corner& top, const Corner& bottom, int y)
        : whole_(std::int64_t{Corner::steps} * (bottom.y - top.y)) {
        constexpr int half = Corner::steps / 2;
        const std::int64_t across = bottom.x - top.x;
        std::tie(x_, rest_) = divided(std::int64_t{top.x - half} * (bottom.y - top.y) +
                                      (y * Corner::steps + half - top.y) * across + whole_ - 1);
        std::tie(step_, step_rest_) = divided(across * Corner::steps);
    }

    int next() {
        const auto x = static_cast<int>(x_);
        rest_ += step_rest_;
        const bool carries = rest_ >= whole_;
        rest_ -= carries ? whole_ : 0;
        x_ += step_ + (carries ? 1 : 0);
        return x;
    }

private:
    /// The quotient, rounded down, and the remainder.
    std::pair<std::int64_t, std::int64_t> divided(std::int64_t value) const {
        const std::int64_t quotient = value / whole_ - (value % whole_ < 0 ? 1 : 0);
        return {quotient, value - quotient * whole_};
    }

    std::int64_t whole_;
    std::int64_t x_ = 0;
    std::int64_t rest_ = 0;
    std::int64_t step_ = 0;
    std::int64_t step_rest_ = 0;
};

/// False if it has no area, or the box around it holds the centre of no pixel of `area`.
inline bool may_cover(const Corner& a, const Corner& b, const Corner& c, const PixelRect& area) {
    const auto overlaps = [](int one, int two, int three, int low, int high) {
        return std::max(first_pixel_from(std::min({one, two, three})), low) <
               std::min(first_pixel_from(std::max({one, two, three})), high);
    };
    return overlaps(a.y, b.y, c.y, area.y, area.bottom()) && overlaps(a.x, b.x, c.x, area.x, area.right()) &&
           std::int64_t{b.x - a.x} * (c.y - a.y) != std::int64_t{c.x - a.x} * (b.y - a.y);
}

/// Calls `take(y, first, end)` for each row of `area` that a triangle crosses. `may_cover` must be true.
template <class Take>
[[gnu::always_inline]] inline void for_each_row(const Corner* top, const Corner* middle, const Corner* bottom,
                                                const PixelRect& area, const Take& take) {
    const auto order = [](const Corner*& upper, const Corner*& lower) {
        if (upper->y > lower->y) {
            std::swap(upper, lower);
        }
    };
    order(top, middle);
    order(middle, bottom);
    order(top, middle);
    int y = std::max(first_pixel_from(top->y), area.y);
    EdgeWalker longest(*top, *bottom, y);
    for (const auto& [from, to] : {std::pair(top, middle), std::pair(middle, bottom)}) {
        const int end = std::min(first_pixel_from(to->y), area.bottom());
        if (y >= end) {
            continue;
        }
        for (EdgeWalker shorter(*from, *to, y); y < end; ++y) {
            const int one = longest.next();
            const int other = shorter.next();
            take(y, std::max(std::min(one, other), area.x), std::min(std::max(one, other), area.right()));
        }
    }
}

}  // namespace tethys::detail
