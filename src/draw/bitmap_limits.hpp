#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace tethys::detail {

/// If no bitmap can have this size, the end of a sentence that says why: "9x99999 pixels, and ...".
std::optional<std::string> bitmap_size_problem(std::int64_t width, std::int64_t height);

}  // namespace tethys::detail
