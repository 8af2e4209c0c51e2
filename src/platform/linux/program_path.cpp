#include "platform/desktop/program_path.hpp"

namespace tethys::detail {

std::filesystem::path program_path() {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

}  // namespace tethys::detail
