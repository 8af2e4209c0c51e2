// What a map may ask for. docs/maps.md states these.

#pragma once

#include <cstddef>
#include <cstdint>

namespace tethys::detail::tiled::limits {

/// In one file.
inline constexpr std::size_t elements = 4'000'000;
inline constexpr std::size_t attributes = 12'000'000;

/// Of groups, and of properties within properties.
inline constexpr int depth = 64;

inline constexpr int layers = 4096;
inline constexpr int objects = 1'000'000;

/// In all layers together, counted in whole blocks of 16x16.
inline constexpr std::int64_t cells = std::int64_t{1} << 26U;

/// Positions, sizes and offsets, in pixels either way.
inline constexpr float coordinate = 1e9F;

}  // namespace tethys::detail::tiled::limits
