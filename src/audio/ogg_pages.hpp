#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tethys::detail {

/// "vorbis", "opus" or "flac", for the first stream of an Ogg file that is one of those. Otherwise empty.
std::string_view codec_in_ogg(std::string_view bytes);

/// The pages of that stream, without those of a cover picture or a video. Throws unless they are all there,
/// and every page is whole: decoders would play on past damage without a word.
std::string sound_pages_of(std::string_view bytes, const std::string& file);

/// How far the last of those pages says that the sound has come.
std::uint64_t frames_in_ogg(std::string_view pages);

/// The list of comments in those pages.
std::string comments_in_ogg(std::string_view pages);

}  // namespace tethys::detail
