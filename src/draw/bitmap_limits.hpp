#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <tethys/core/geometry.hpp>

namespace tethys::detail {

/// If no bitmap can have this size, the end of a sentence that says why: "9x99999 pixels, and ...".
std::optional<std::string> bitmap_size_problem(std::int64_t width, std::int64_t height);

/// The size that an image file declares. Nothing if it is not an image.
std::optional<Size> size_in_header(std::string_view bytes);

}  // namespace tethys::detail
