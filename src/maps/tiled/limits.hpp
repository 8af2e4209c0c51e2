// What a map may ask for. docs/maps.md states these.

#pragma once

#include <cstddef>

namespace tethys::detail::tiled::limits {

/// In one file.
inline constexpr std::size_t elements = 4'000'000;
inline constexpr std::size_t attributes = 12'000'000;
inline constexpr std::size_t json_bytes = std::size_t{128} << 20U;

/// Of groups, and of properties within properties.
inline constexpr int depth = 64;

/// Of one polygon.
inline constexpr std::size_t points = 1'000'000;

/// Positions, sizes and offsets, in pixels either way.
inline constexpr float coordinate = 1e9F;

}  // namespace tethys::detail::tiled::limits
