#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tethys::cli {

/// Why no file or folder on Windows can have that name. Empty if one can.
std::string windows_name_problem(std::string_view name);

/// Prints a warning for each file or folder on those paths that Windows cannot hold, or tell from another.
void warn_of_names(const std::string& folder, const std::vector<std::string>& paths);

}  // namespace tethys::cli
