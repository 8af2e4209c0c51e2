#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include <fmt/core.h>

#include "painters.hpp"

namespace bench {
namespace {

Difference compare(Screenful actual, Screenful expected) {
    Difference difference;
    for (int y = 0; y < expected.size.height; ++y) {
        for (int x = 0; x < expected.size.width; ++x) {
            for (const unsigned shift : {0U, 8U, 16U}) {
                const auto level = [&](Screenful picture) {
                    return static_cast<int>(picture.pixels[y * picture.stride + x] >> shift & 255U);
                };
                const int error = std::abs(level(actual) - level(expected));
                difference.worst = std::max(difference.worst, error);
                difference.mean += error;
            }
        }
    }
    difference.mean /= 3.0 * expected.size.width * expected.size.height;
    return difference;
}

}  // namespace

void require_close(const std::string& painter, Screenful actual, Screenful expected, Difference allowed) {
    const Difference found = compare(actual, expected);
    if (found.worst > allowed.worst || found.mean > allowed.mean) {
        throw std::runtime_error(
            fmt::format("{} drew a wrong picture: off by {:.2f} on average and {} at worst", painter,
                        found.mean, found.worst));
    }
}

}  // namespace bench
