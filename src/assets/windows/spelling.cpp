#include "assets/files.hpp"
#include "core/windows/api.hpp"

namespace tethys::detail {

std::filesystem::path as_spelt(const std::filesystem::path& path) {
    const std::filesystem::path name = path.filename();
    if (std::wstring root = path.native(); !path.has_relative_path() && root.find(L':') == 1) {
        // Editors differ in how they write a drive's letter.
        CharUpperBuffW(root.data(), 1);
        return root;
    }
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
