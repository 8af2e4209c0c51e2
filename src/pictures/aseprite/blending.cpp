// The blend functions are those of the W3C's "Compositing and Blending", with three more.

#include "pictures/aseprite/blending.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tethys::detail::aseprite {
namespace {

/// Red, green and blue, from 0 to 1.
using Levels = std::array<float, 3>;

Levels levels_of(Color color) {
    const auto level = [](std::uint8_t value) { return static_cast<float>(value) / 255.0F; };
    return {level(color.red), level(color.green), level(color.blue)};
}

float quotient_up_to_one(float dividend, float divisor) {
    if (dividend <= 0.0F) {
        return 0.0F;
    }
    return dividend >= divisor ? 1.0F : dividend / divisor;
}

float soft_light(float under, float over) {
    if (over <= 0.5F) {
        return under - (1.0F - 2.0F * over) * under * (1.0F - under);
    }
    const float lifted = under <= 0.25F ? ((16.0F * under - 12.0F) * under + 4.0F) * under : std::sqrt(under);
    return under + (2.0F * over - 1.0F) * (lifted - under);
}

float blended_level(Blend mode, float under, float over) {
    switch (mode) {
        case Blend::multiply: return under * over;
        case Blend::screen: return under + over - under * over;
        case Blend::overlay:
            return blended_level(Blend::hard_light, over,
                                 under);  // NOLINT(readability-suspicious-call-argument)
        case Blend::darken: return std::min(under, over);
        case Blend::lighten: return std::max(under, over);
        case Blend::color_dodge: return quotient_up_to_one(under, 1.0F - over);
        case Blend::color_burn: return 1.0F - quotient_up_to_one(1.0F - under, over);
        case Blend::hard_light:
            return over <= 0.5F ? 2.0F * under * over
                                : blended_level(Blend::screen, under, 2.0F * over - 1.0F);
        case Blend::soft_light: return soft_light(under, over);
        case Blend::difference: return std::abs(under - over);
        case Blend::exclusion: return under + over - 2.0F * under * over;
        case Blend::addition: return std::min(under + over, 1.0F);
        case Blend::subtract: return std::max(under - over, 0.0F);
        case Blend::divide: return quotient_up_to_one(under, over);
        default: return over;
    }
}

float luminosity_of(const Levels& levels) { return 0.3F * levels[0] + 0.59F * levels[1] + 0.11F * levels[2]; }
float saturation_of(const Levels& levels) { return std::ranges::max(levels) - std::ranges::min(levels); }

/// The hue of `hue`, with that saturation and luminosity, or as near as a screen can show.
Levels colour_with(Levels hue, float saturation, float luminosity) {
    const float own = saturation_of(hue);
    const float middle = luminosity_of(hue);
    // How far each level may lie from the luminosity, for its distance from the hue's own.
    float stretch = own > 0.0F ? saturation / own : 0.0F;
    for (const float level : hue) {
        const float room = level < middle ? luminosity : 1.0F - luminosity;
        stretch = std::abs(level - middle) * stretch > std::max(room, 0.0F) ? room / std::abs(level - middle)
                                                                            : stretch;
    }
    for (float& level : hue) {
        level = luminosity + (level - middle) * stretch;
    }
    return hue;
}

Levels blended(Blend mode, const Levels& under, const Levels& over) {
    switch (mode) {
        case Blend::hue: return colour_with(over, saturation_of(under), luminosity_of(under));
        case Blend::saturation: return colour_with(under, saturation_of(over), luminosity_of(under));
        case Blend::color: return colour_with(over, saturation_of(over), luminosity_of(under));
        case Blend::luminosity: return colour_with(under, saturation_of(under), luminosity_of(over));
        default:
            return {blended_level(mode, under[0], over[0]), blended_level(mode, under[1], over[1]),
                    blended_level(mode, under[2], over[2])};
    }
}

/// What takes the place of `over`, which is then laid on as usual.
Color mixed(Blend mode, Color under, Color over) {
    const Levels own = levels_of(over);
    const Levels full = blended(mode, levels_of(under), own);
    // The blend counts for as much as there is to blend with, and Aseprite adds a share for where both cover.
    const float covered = static_cast<float>(under.alpha) / 255.0F;
    const float share = covered + (1.0F - covered) * covered * static_cast<float>(over.alpha) / 255.0F;
    const auto level = [&](std::size_t index) {
        const float value = own[index] + (full[index] - own[index]) * share;
        return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0F, 1.0F) * 255.0F));
    };
    return {level(0), level(1), level(2), over.alpha};
}

Color laid_on(Color under, Color over) {
    const int alpha = over.alpha + under.alpha - (over.alpha * under.alpha + 127) / 255;
    const auto level = [&](int below, int above) {
        return static_cast<std::uint8_t>(below + (above - below) * over.alpha / alpha);
    };
    return {level(under.red, over.red), level(under.green, over.green), level(under.blue, over.blue),
            static_cast<std::uint8_t>(alpha)};
}

}  // namespace

void blend_row(Color* backdrop, std::span<const Color> source, Blend mode, std::uint8_t opacity) {
    for (Color over : source) {
        Color& under = *backdrop++;
        over.alpha = static_cast<std::uint8_t>((over.alpha * opacity + 127) / 255);
        if (over.alpha == 0) {
            continue;
        }
        if (under.alpha == 0 || (over.alpha == 255 && mode == Blend::normal)) {
            under = over;
        } else {
            under = laid_on(under, mode == Blend::normal ? over : mixed(mode, under, over));
        }
    }
}

}  // namespace tethys::detail::aseprite
