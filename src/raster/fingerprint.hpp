#pragma once

#include <bit>
#include <cstdint>

#include "draw/recording.hpp"

namespace tethys::detail {

/// Folds `value` into `hash`. The order of values matters, and changing any one changes the result.
constexpr std::uint64_t fold(std::uint64_t hash, std::uint64_t value) {
    const std::uint64_t product = (hash ^ value) * 0x9E3779B97F4A7C15ULL;
    return product ^ (product >> 32U);
}

template <class... Parts>
constexpr std::uint64_t fold_all(std::uint64_t hash, Parts... words) {
    ((hash = fold(hash, words)), ...);
    return hash;
}

constexpr std::uint64_t word_of(std::uint32_t first, std::uint32_t second) {
    return std::uint64_t{first} << 32U | second;
}

/// For a rectangle inside a bitmap, whose numbers fit in 16 bits each.
constexpr std::uint64_t word_of(const PixelRect& rect) {
    return word_of(rect.x << 16 | rect.y, rect.width << 16 | rect.height);
}

/// A hash of everything that decides which pixels `command` draws.
std::uint64_t fingerprint(const Recording& frame, const Command& command);

/// The same for a stamp, in a third of the time.
inline std::uint64_t stamp_fingerprint(const Recording& frame, const Command& command) {
    const Stamp& stamp = frame.stamps[command.index];
    const std::uint32_t how =
        stamp.how << (32 - Stamp::texture_bit) | static_cast<std::uint32_t>(command.blend);
    return fold_all(fold(0, frame.textures[stamp.texture_index()].texture->version()),
                    word_of(command.bounds), std::bit_cast<std::uint64_t>(stamp.edges),
                    std::bit_cast<std::uint64_t>(stamp.source), word_of(stamp.tint, how));
}

}  // namespace tethys::detail
