#pragma once

#include <filesystem>

namespace tethys::detail {

/// The file of the running program. Empty if the system will not say.
std::filesystem::path program_path();

}  // namespace tethys::detail
