#pragma once

#include <cmath>
#include <cstdint>

#include <tethys/core/random.hpp>

namespace tethys::detail {

/// From 0 to 1, starting and ending at rest.
inline float smoothed(float fraction) { return fraction * fraction * (3.0F - 2.0F * fraction); }

/// From 0 to 1: random at each whole `place`, and smooth between. It is the same at any frame rate.
inline float wobble(std::uint64_t seed, double place) {
    const auto whole = static_cast<std::uint64_t>(place);
    const std::uint64_t start = Random(seed).bits() + whole;
    return std::lerp(Random(start).fraction(), Random(start + 1).fraction(),
                     smoothed(static_cast<float>(place - std::floor(place))));
}

}  // namespace tethys::detail
