#pragma once

#include <string>
#include <string_view>

namespace tethys::detail {

/// Throws unless `bytes` are a whole TrueType or OpenType file. FreeType opens one that was cut off, and
/// then draws blanks.
/// False if the checksum of its outlines is wrong.
bool check_font_file(std::string_view bytes, const std::string& file);

/// The TrueType or OpenType file that a WOFF holds. Any other file is given as it is.
std::string unpack_font_file(std::string_view bytes, const std::string& file);

}  // namespace tethys::detail
