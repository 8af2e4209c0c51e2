// The little of CSS that drawing programs write.

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace tethys::detail {

/// Calls `take` for each rule, but for those that start with "@" or lie in one that does.
void for_each_css_rule(
    std::string_view sheet,
    const std::function<void(std::string_view selectors, std::string_view declarations)>& take);

/// A number or a percentage, as a number. `otherwise` if it is neither.
float css_fraction(std::string_view text, float otherwise);

struct CssColor {
    /// "#rrggbb", or a name in lower case.
    std::string opaque;
    float alpha = 1.0F;
};

/// A name, hexadecimal digits, rgb() or hsl(). Any word passes for a name.
std::optional<CssColor> css_color(std::string_view text);

}  // namespace tethys::detail
