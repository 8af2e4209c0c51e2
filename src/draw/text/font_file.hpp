#pragma once

#include <string>
#include <string_view>

struct FT_LibraryRec_;

namespace tethys::detail {

/// Gives FreeType what a game's own fonts need. See core/optional_readers.hpp.
using FontReader = void(FT_LibraryRec_* library);
extern "C" FontReader* tethys_opentype_reader();

/// The name of the optional reader that a file needs which starts with `bytes`. Empty if it is no font.
std::string_view font_reader_for(std::string_view bytes);

/// Throws unless `bytes` are a whole TrueType or OpenType file. FreeType opens one that was cut off, and
/// then draws blanks.
/// False if the checksum of its outlines is wrong.
bool check_font_file(std::string_view bytes, const std::string& file);

/// The TrueType or OpenType file that a WOFF holds. Any other file is given as it is.
std::string unpack_font_file(std::string_view bytes, const std::string& file);

}  // namespace tethys::detail
