// Windows' own header, for the files in folders named `windows`. Its macros spoil whatever is included after
// it.

#pragma once

#include <memory>
#include <system_error>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

namespace tethys::detail {

struct CloseWindowsHandle {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using WindowsHandle = std::unique_ptr<void, CloseWindowsHandle>;

inline std::error_code last_windows_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

}  // namespace tethys::detail
