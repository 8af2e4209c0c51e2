#include <algorithm>
#include <charconv>
#include <cmath>

#include <tethys/core/color.hpp>

namespace tethys {

std::optional<Color> Color::parse(std::string_view text) {
    if (text.starts_with('#')) {
        text.remove_prefix(1);
    }
    std::uint32_t hex = 0;
    const char* const end = text.data() + text.size();
    if ((text.size() != 6 && text.size() != 8) || std::from_chars(text.data(), end, hex, 16).ptr != end) {
        return std::nullopt;
    }
    Color color = rgb(hex);
    if (text.size() == 8) {
        color.alpha = static_cast<std::uint8_t>(hex >> 24U);
    }
    return color;
}

Color Color::from_pixel(Pixel pixel) {
    const Pixel alpha = pixel >> 24U;
    if (alpha == 0) {
        return colors::transparent;
    }
    const auto channel = [&](unsigned shift) {
        return static_cast<std::uint8_t>(
            std::min(((pixel >> shift & 255U) * 255U + alpha / 2U) / alpha, 255U));
    };
    return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

Color Color::faded(float opacity) const {
    const long scaled = std::lround(static_cast<float>(alpha) * std::clamp(opacity, 0.0F, 1.0F));
    return {red, green, blue, static_cast<std::uint8_t>(scaled)};
}

}  // namespace tethys
