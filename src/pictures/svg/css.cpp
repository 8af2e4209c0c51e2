#include "pictures/svg/css.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <fmt/core.h>

#include "core/binary.hpp"
#include "core/read_number.hpp"
#include "core/text.hpp"

namespace tethys::detail {
namespace {

std::optional<CssColor> hexadecimal_color(std::string_view digits) {
    const std::size_t width = digits.size() > 4 ? 2 : 1;
    if ((digits.size() != 3 * width && digits.size() != 4 * width) ||
        digits.find_first_not_of("0123456789abcdef") != std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view alpha_digits = digits.substr(3 * width);
    int alpha = width == 2 ? 255 : 15;
    const auto full = static_cast<float>(alpha);
    std::from_chars(alpha_digits.data(), alpha_digits.data() + alpha_digits.size(), alpha, 16);
    return CssColor{fmt::format("#{}", digits.substr(0, 3 * width)), static_cast<float>(alpha) / full};
}

/// `hue` is in degrees.
std::array<float, 3> hsl_to_rgb(float hue, float saturation, float lightness) {
    const float reach = saturation * std::min(lightness, 1.0F - lightness);
    const auto channel = [&](float start) {
        const float turn = std::fmod(std::fmod(start + hue / 30.0F, 12.0F) + 12.0F, 12.0F);
        return lightness - reach * std::clamp(std::min(turn - 3.0F, 9.0F - turn), -1.0F, 1.0F);
    };
    return {channel(0.0F), channel(8.0F), channel(4.0F)};
}

std::optional<CssColor> functional_color(std::string_view text) {
    const bool is_hsl = take_until(text, "(").starts_with("hsl");
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        if (const std::string_view part = take_until(text, ", \t\r\n/)"); !part.empty()) {
            parts.push_back(part);
        }
    }
    if (parts.size() != 3 && parts.size() != 4) {
        return std::nullopt;
    }
    const auto share = [&](std::size_t index, float whole) {
        return std::clamp(css_fraction(parts[index], 0.0F) / (parts[index].ends_with('%') ? 1.0F : whole),
                          0.0F, 1.0F);
    };
    const std::array<float, 3> rgb =
        is_hsl ? hsl_to_rgb(css_fraction(parts[0], 0.0F), share(1, 100.0F), share(2, 100.0F))
               : std::array{share(0, 255.0F), share(1, 255.0F), share(2, 255.0F)};
    const auto byte = [](float level) { return static_cast<int>(std::lround(255.0F * level)); };
    return CssColor{fmt::format("#{:02x}{:02x}{:02x}", byte(rgb[0]), byte(rgb[1]), byte(rgb[2])),
                    parts.size() == 4 ? share(3, 1.0F) : 1.0F};
}

}  // namespace

void for_each_css_rule(
    std::string_view sheet,
    const std::function<void(std::string_view selectors, std::string_view declarations)>& take) {
    std::string plain;
    for (; !sheet.empty(); sheet = bytes_at(bytes_at(sheet, sheet.find("*/", sheet.find("/*"))), 2)) {
        plain += sheet.substr(0, sheet.find("/*"));
    }
    for (std::string_view rest = plain; !rest.empty();) {
        std::string_view selectors = take_until(rest, "{");
        // What ends in a semicolon before it is a statement, such as "@import".
        selectors = trim(selectors.substr(selectors.rfind(';') + 1));
        std::size_t end = 0;
        for (int depth = 1; end < rest.size(); ++end) {
            depth += static_cast<int>(rest[end] == '{') - static_cast<int>(rest[end] == '}');
            if (depth == 0) {
                break;
            }
        }
        if (!selectors.starts_with('@')) {
            take(selectors, rest.substr(0, end));
        }
        rest = bytes_at(rest, end + 1);
    }
}

float css_fraction(std::string_view text, float otherwise) {
    text = trim(text);
    float number = 0.0F;
    if (read_number(text, number).ec != std::errc() || !std::isfinite(number)) {
        return otherwise;
    }
    return text.ends_with('%') ? number / 100.0F : number;
}

std::optional<CssColor> css_color(std::string_view text) {
    const std::string color = to_lower(trim(text).substr(0, 64));
    if (color.starts_with('#')) {
        // An ICC colour may follow.
        return hexadecimal_color(std::string_view(color).substr(1, color.find(' ') - 1));
    }
    if (color.starts_with("rgb") || color.starts_with("hsl")) {
        return functional_color(color);
    }
    if (color.empty() || color.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos) {
        return std::nullopt;
    }
    return color == "transparent" ? CssColor{"black", 0.0F} : CssColor{color};
}

}  // namespace tethys::detail
