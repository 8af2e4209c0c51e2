#include "platform/desktop/system.hpp"

namespace tethys::detail {

std::filesystem::path program_path() {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

bool prefers_gl_es() { return true; }

}  // namespace tethys::detail
