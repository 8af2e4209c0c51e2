#pragma once

#include <cstdint>

#include "draw/recording.hpp"

namespace tethys::detail {

/// Folds `value` into `hash`. The order of values matters, and changing any one changes the result.
constexpr std::uint64_t fold(std::uint64_t hash, std::uint64_t value) {
    const std::uint64_t product = (hash ^ value) * 0x9E3779B97F4A7C15ULL;
    return product ^ (product >> 32U);
}

/// A hash of everything that decides which pixels `command` draws.
std::uint64_t fingerprint(const Recording& frame, const Command& command);

}  // namespace tethys::detail
