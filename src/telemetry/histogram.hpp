// Each doubling from 2^-24 to 2^40 is cut into 32 equal ranges, on both sides of one range for zero.

#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace tethys::detail::histogram {

inline constexpr int reach = 64 * 32;
inline constexpr int size = 2 * reach + 1;

/// A double's exponent and the top five bits of its fraction count its ranges as they stand.
inline constexpr int dropped_bits = 47;
inline constexpr int below_smallest = (1023 - 24) * 32 - 1;

inline int bucket_of(double value) {
    const auto range = static_cast<int>(std::bit_cast<std::uint64_t>(value) << 1U >> (dropped_bits + 1));
    const int distance = std::clamp(range - below_smallest, 0, reach);
    return value < 0.0 ? reach - distance : reach + distance;
}

inline double middle_of(int bucket) {
    if (bucket == reach) {
        return 0.0;
    }
    const auto range = static_cast<std::uint64_t>(std::max(bucket - reach, reach - bucket) + below_smallest);
    const auto magnitude = std::bit_cast<double>((2 * range + 1) << (dropped_bits - 1));
    return bucket < reach ? -magnitude : magnitude;
}

}  // namespace tethys::detail::histogram
