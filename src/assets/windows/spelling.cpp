#include "assets/files.hpp"
#include "core/windows/api.hpp"

namespace tethys::detail {

std::filesystem::path as_spelt(const std::filesystem::path& path) {
    const std::filesystem::path name = path.filename();
    if (name.empty() || name == "." || name == "..") {
        return path;
    }
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(path.c_str(), &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return path;
    }
    FindClose(search);
    return as_spelt(path.parent_path()) / entry.cFileName;
}

}  // namespace tethys::detail
