#pragma once

#include <string>

namespace tethys::detail {

/// Where the system would have a game of that name keep the user's files. Empty if there is no such place.
std::string user_folder_for(const std::string& game);

}  // namespace tethys::detail
