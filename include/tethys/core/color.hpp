#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tethys {

/// A stored pixel: 0xAARRGGBB, with red, green and blue already multiplied by alpha.
using Pixel = std::uint32_t;

/// An sRGB colour as a paint program shows it, with straight alpha.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    /// An opaque colour from 0xRRGGBB.
    static constexpr Color rgb(std::uint32_t hex) {
        return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
                static_cast<std::uint8_t>(hex)};
    }

    /// Reads `#RRGGBB` or `#AARRGGBB`, as Tiled writes them. The `#` is optional.
    static std::optional<Color> parse(std::string_view text);

    /// Undoes `to_pixel`, as far as rounding allows.
    static Color from_pixel(Pixel pixel);

    constexpr Pixel to_pixel() const {
        return Pixel{alpha} << 24U | Pixel{scale(red, alpha)} << 16U | Pixel{scale(green, alpha)} << 8U |
               Pixel{scale(blue, alpha)};
    }

    /// This colour with its alpha multiplied by `opacity`, from 0 to 1.
    Color faded(float opacity) const;

    /// Tints one colour by another, channel by channel.
    constexpr Color operator*(Color other) const {
        return {scale(red, other.red), scale(green, other.green), scale(blue, other.blue),
                scale(alpha, other.alpha)};
    }

    constexpr bool operator==(const Color&) const = default;

private:
    static constexpr std::uint8_t scale(int value, int factor) {
        return static_cast<std::uint8_t>((value * factor + 127) / 255);
    }
};

namespace colors {
inline constexpr Color transparent{0, 0, 0, 0};
inline constexpr Color black{0, 0, 0};
inline constexpr Color white{255, 255, 255};
}  // namespace colors

}  // namespace tethys
