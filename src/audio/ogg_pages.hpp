#pragma once

#include <string>
#include <string_view>

namespace tethys::detail {

/// Throws unless `bytes` are one whole Ogg stream whose checksums are right. The decoder checks none of that,
/// and music would otherwise fail in the middle of a game.
void check_ogg_pages(std::string_view bytes, const std::string& file);

}  // namespace tethys::detail
