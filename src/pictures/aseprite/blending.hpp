#pragma once

#include <cstdint>
#include <span>

#include <tethys/core/color.hpp>

namespace tethys::detail::aseprite {

/// In the order in which the file numbers them.
enum class Blend : std::uint8_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    addition,
    subtract,
    divide,
};

/// Puts `source` on as many pixels from `backdrop` on, as Aseprite shows it.
void blend_row(Color* backdrop, std::span<const Color> source, Blend mode, std::uint8_t opacity);

}  // namespace tethys::detail::aseprite
