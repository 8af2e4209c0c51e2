#include <chrono>
#include <cstddef>
#include <cstring>
#include <thread>
#include <vector>

#include "assets/files.hpp"
#include "core/windows/api.hpp"

namespace tethys::detail {
namespace {

/// Another copy of the game, a virus scanner or the search index may have a file open for a moment.
template <class Attempt>
bool despite_others(const Attempt& attempt) {
    constexpr int most_tries = 200;
    for (int tries = 1; !attempt(); ++tries) {
        const DWORD cause = GetLastError();
        if (tries == most_tries || (cause != ERROR_SHARING_VIOLATION && cause != ERROR_ACCESS_DENIED)) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

/// Nobody else can write it while it is open, so two copies of a game take turns.
WindowsHandle open_draft(const std::filesystem::path& path) {
    HANDLE handle = nullptr;
    const bool opened = despite_others([&] {
        handle = CreateFileW(path.c_str(), GENERIC_WRITE | DELETE, FILE_SHARE_READ, nullptr, CREATE_ALWAYS,
                             FILE_ATTRIBUTE_NORMAL, nullptr);
        return handle != INVALID_HANDLE_VALUE;
    });
    return WindowsHandle(opened ? handle : nullptr);
}

bool write_durably(HANDLE file, std::string_view bytes) {
    DWORD written = 0;
    return WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0 &&
           written == bytes.size() && FlushFileBuffers(file) != 0;
}

/// By its handle, so that it is never closed under the draft's name, for another copy to take.
bool rename_over(HANDLE file, std::filesystem::path path) {
    const std::wstring& name = path.make_preferred().native();
    std::vector<FILE_RENAME_INFO> request(2 + name.size() * sizeof(wchar_t) / sizeof(FILE_RENAME_INFO));
    request[0].ReplaceIfExists = TRUE;
    request[0].FileNameLength = static_cast<DWORD>(name.size() * sizeof(wchar_t));
    std::memcpy(reinterpret_cast<char*>(request.data()) + offsetof(FILE_RENAME_INFO, FileName), name.data(),
                request[0].FileNameLength);
    const auto size = static_cast<DWORD>(request.size() * sizeof(FILE_RENAME_INFO));
    return despite_others(
        [&] { return SetFileInformationByHandle(file, FileRenameInfo, request.data(), size) != 0; });
}

}  // namespace

OpenFile open_to_read(const std::string& file) {
    OpenFile stream;
    despite_others([&] {
        stream = open_file(file, "rb");
        return stream != nullptr;
    });
    return stream;
}

void replace_file(const std::string& file, std::string_view bytes) {
    const std::filesystem::path path = std::filesystem::absolute(to_path(file));
    std::error_code left_to_the_write;
    std::filesystem::create_directories(path.parent_path(), left_to_the_write);

    const WindowsHandle draft = open_draft(std::filesystem::path(path) += ".part");
    if (!draft || !write_durably(draft.get(), bytes) || !rename_over(draft.get(), path)) {
        const std::error_code cause = last_windows_error();
        FILE_DISPOSITION_INFO unwanted{TRUE};
        SetFileInformationByHandle(draft.get(), FileDispositionInfo, &unwanted, sizeof unwanted);
        throw Error(ErrorCode::io, {file}, "cannot be written: " + cause.message());
    }
    // For the new name.
    FlushFileBuffers(draft.get());
}

std::error_code remove_file(const std::string& file) {
    const bool gone = despite_others([&] {
        return DeleteFileW(to_path(file).c_str()) != 0 || GetLastError() == ERROR_FILE_NOT_FOUND ||
               GetLastError() == ERROR_PATH_NOT_FOUND;
    });
    return gone ? std::error_code() : last_windows_error();
}

}  // namespace tethys::detail
