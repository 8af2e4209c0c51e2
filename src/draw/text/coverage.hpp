#pragma once

#include <span>
#include <string>
#include <string_view>

#include <tethys/draw/font.hpp>

namespace tethys::detail {

/// Each character of `text` that should show and that none of the fonts has, once.
std::string characters_missing_from(std::span<const Font> fonts, std::string_view text);

}  // namespace tethys::detail
