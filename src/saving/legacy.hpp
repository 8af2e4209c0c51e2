// Saves of versions 1 and 2.

#pragma once

#include "saving/save_file.hpp"
#include "saving/session.hpp"

namespace tethys::detail {

SaveHead head_of_legacy_save(std::string_view body, std::uint32_t version);

/// Gives the bytes of a `SaveTree` with the same contents. Without `sprites`, it leaves those out, and so
/// needs none of their pictures.
std::string upgrade_legacy_save(std::string_view body, std::uint32_t version, bool sprites,
                                SaveServices& services);

}  // namespace tethys::detail
