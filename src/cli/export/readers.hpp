#pragma once

#include <set>
#include <string>

namespace tethys::cli {

/// The names of the optional readers that the files of the game in `folder` need, by what is in them.
std::set<std::string> readers_needed_by(const std::string& folder);

}  // namespace tethys::cli
