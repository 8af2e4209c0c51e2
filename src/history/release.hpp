#pragma once

#include <string_view>

namespace tethys::detail {

/// Such as "0.2.0".
std::string_view release();

/// Such as "Made with Tethys 0.2.0 for linux.". Every game's program holds this sentence, by which `tethys
/// export` knows what it has been given.
std::string_view made_with();

}  // namespace tethys::detail
