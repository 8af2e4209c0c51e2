#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tethys::detail::tiled {

/// Where the first character is that is neither base64 nor white space; `npos` if there is none.
std::size_t find_non_base64(std::string_view text);

/// Skips such characters.
std::string decode_base64(std::string_view text);

}  // namespace tethys::detail::tiled
