#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/commands.hpp"

namespace tethys::detail {

/// Where a box lies in one row. Outside `left` to `right` it covers nothing. Between the inner two it covers
/// all, or nothing if it is hollow. So only what is left needs its distance worked out.
struct BoxColumns {
    int left;
    int inner_left;
    int inner_right;
    int right;

    /// Within the columns `from` to `to`. An inner part that is narrower than `worth_skipping` is left out.
    static BoxColumns of(const Box& box, int y, int from, int to, int worth_skipping) {
        const auto [left, right] = within(box, half_size_in_row(box, y, 1.0F), y, from, to);
        const float inset = 2.0F + (box.hollow() ? box.thickness : 0.0F);
        const auto [inner_left, inner_right] = within(box, half_size_in_row(box, y, -inset), y, left, right);
        return inner_right - inner_left >= worth_skipping ? BoxColumns{left, inner_left, inner_right, right}
                                                          : BoxColumns{left, right, right, right};
    }

private:
    /// Half the size of a plain rectangle that stands in for the box on row `y`. With a positive `margin` it
    /// reaches that far outside the rounded outline, and with a negative one it stays that far inside.
    static Vec2 half_size_in_row(const Box& box, int y, float margin) {
        Vec2 half = box.half_size + Vec2{margin, margin};
        if (box.axis.y != 0.0F) {
            // A rounded corner cuts 1 - sqrt(1/2) of its radius off each side.
            return margin > 0.0F ? half : half - Vec2{0.3F, 0.3F} * box.radius;
        }
        const float radius = box.radius + margin;
        const float into_corner = std::abs(static_cast<float>(y) + 0.5F - box.center.y) - (half.y - radius);
        if (radius > 0.0F && into_corner > 0.0F) {
            half.x -= radius - std::sqrt(std::max(radius * radius - into_corner * into_corner, 0.0F));
        }
        return half;
    }

    /// The columns whose centres lie in a rectangle that is placed and turned as the box is.
    static std::pair<int, int> within(const Box& box, Vec2 half, int y, int from, int to) {
        const float down = static_cast<float>(y) + 0.5F - box.center.y;
        float low = (-half.x - down * box.axis.y) / box.axis.x;
        float high = (half.x - down * box.axis.y) / box.axis.x;
        if (const float slant = std::abs(box.axis.y); slant > 1e-6F) {
            const float middle = down * box.axis.x / box.axis.y;
            low = std::max(low, middle - half.y / slant);
            high = std::min(high, middle + half.y / slant);
        } else if (std::abs(down) > half.y) {
            high = low;
        }
        const auto column = [&](float offset, int least) {
            return static_cast<int>(
                std::clamp(box.center.x + offset + 0.5F, static_cast<float>(least), static_cast<float>(to)));
        };
        const int first = column(low, from);
        return {first, column(high, first)};
    }
};

}  // namespace tethys::detail
