#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace tethys::detail {

/// For each byte n, a number of 32768ths that gives the same as n / 255 does, when any byte is multiplied by
/// it and rounded. That takes one instruction instead of three. It is not always the nearest such number.
inline constexpr auto fractions_of_255 = [] {
    std::array<std::uint16_t, 256> all{};
    for (int level = 0; level < 256; ++level) {
        int fraction = std::max(level * 32768 / 255 - 1, 0);
        for (int byte = 0; byte < 256; ++byte) {
            while ((byte * fraction + 16384) >> 15 < (byte * level + 127) / 255) {
                ++fraction;
            }
        }
        all[level] = static_cast<std::uint16_t>(fraction);
    }
    return all;
}();

}  // namespace tethys::detail
