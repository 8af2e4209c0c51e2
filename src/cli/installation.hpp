#pragma once

#include <filesystem>

#include "platform/desktop/program_path.hpp"

namespace tethys::cli {

/// The folder that has this program in its `bin`, and what came with it in its `share`.
inline std::filesystem::path installation() { return detail::program_path().parent_path().parent_path(); }

}  // namespace tethys::cli
