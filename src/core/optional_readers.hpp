// Readers of the formats that many games do without.
//
// Each is reached only through a C function `tethys_NAME_reader`, which gives it. A desktop program has them
// all. A page has those that its game's files need, and the others are null. A C++ game is linked without
// those; the Lua player has none, and web/readers.js loads each from a file of its own.

#pragma once

#include <array>
#include <string>
#include <string_view>

#include <tethys/core/error.hpp>

namespace tethys::detail {

inline constexpr std::array optional_readers{"aseprite", "flac", "ldtk",   "mp3", "opentype",
                                             "opus",     "svg",  "vorbis", "webp"};

/// Throws an error about `file`, which is in that format, if `reader` is null.
template <class Reader>
Reader& require_reader(Reader* reader, std::string_view format, const std::string& file) {
    if (reader == nullptr) {
        throw Error(
            ErrorCode::unsupported, {file},
            "needs the " + std::string(format) +
                " reader, which this page was exported without; put such a file among the game's own");
    }
    return *reader;
}

}  // namespace tethys::detail
