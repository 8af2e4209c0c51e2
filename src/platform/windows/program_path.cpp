#include "platform/desktop/program_path.hpp"

#include "core/windows/api.hpp"

namespace tethys::detail {

std::filesystem::path program_path() {
    constexpr DWORD longest = 32768;
    std::wstring path(longest, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest));
    return path;
}

}  // namespace tethys::detail
