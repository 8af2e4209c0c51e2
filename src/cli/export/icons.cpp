#include <algorithm>
#include <array>

#include "cli/export/export.hpp"

namespace tethys::cli {
namespace {

/// How much of the pixel `from`, of `from_side`, lies under the pixel `to`, of `to_side`. Those of one `to`
/// add up to `from_side`.
int overlap(int from, int from_side, int to, int to_side) {
    return std::min((from + 1) * to_side, (to + 1) * from_side) - std::max(from * to_side, to * from_side);
}

/// The mean of all that a pixel covers, which keeps pixel art sharp when it grows and all art smooth when it
/// shrinks.
Pixel mean_under(const Bitmap& icon, int x, int y, int side) {
    const int own = icon.size().width;
    std::array<std::uint32_t, 4> sums{};
    for (int row = y * own / side; row * side < (y + 1) * own; ++row) {
        for (int column = x * own / side; column * side < (x + 1) * own; ++column) {
            const std::uint32_t weight = overlap(row, own, y, side) * overlap(column, own, x, side);
            for (unsigned channel = 0; channel < sums.size(); ++channel) {
                sums[channel] += weight * (icon.row(row)[column] >> (8 * channel) & 255U);
            }
        }
    }
    const std::uint32_t whole = own * own;
    Pixel mean = 0;
    for (unsigned channel = 0; channel < sums.size(); ++channel) {
        mean |= (sums[channel] + whole / 2) / whole << (8 * channel);
    }
    return mean;
}

}  // namespace

std::string icon_as_png(const Bitmap& icon, int side) {
    Bitmap scaled({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            scaled.row(y)[x] = mean_under(icon, x, y, side);
        }
    }
    return scaled.to_png();
}

}  // namespace tethys::cli
