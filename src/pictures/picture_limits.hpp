#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include <fmt/core.h>

namespace tethys::detail {

inline constexpr int max_picture_side = 16384;
inline constexpr std::int64_t max_picture_pixels = std::int64_t{1} << 27U;

/// In all frames of an animation together, before their empty margins are cut off.
inline constexpr std::int64_t max_animation_pixels = std::int64_t{1} << 29U;
inline constexpr int max_animation_frames = 65535;

/// If no bitmap can have this size, the end of a sentence that says why: "9x99999 pixels, and ...".
inline std::optional<std::string> bitmap_size_problem(std::int64_t width, std::int64_t height) {
    if (std::min(width, height) >= 0 && std::max(width, height) <= max_picture_side &&
        width * height <= max_picture_pixels) {
        return std::nullopt;
    }
    return fmt::format("{}x{} pixels, and the limit is {} a side and {} in all", width, height,
                       max_picture_side, max_picture_pixels);
}

}  // namespace tethys::detail
