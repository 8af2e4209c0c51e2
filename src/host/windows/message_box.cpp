// How a program that has no console of its own is heard.

#include "host/desktop/message_box.hpp"

#include <array>
#include <cstdio>
#include <string_view>

#include "core/windows/api.hpp"

namespace tethys::detail {
namespace {

/// Prints to the console that started the program, if one did. What was sent to a file or a pipe stays there.
class BorrowedConsole {
public:
    BorrowedConsole() noexcept {
        HANDLE output = sent_to(STD_OUTPUT_HANDLE);
        HANDLE errors = sent_to(STD_ERROR_HANDLE);
        if ((output == nullptr || errors == nullptr) && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
            connect(stdout, STD_OUTPUT_HANDLE, output);
            connect(stderr, STD_ERROR_HANDLE, errors);
        }
        code_page_ = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
    }

    BorrowedConsole(const BorrowedConsole&) = delete;
    BorrowedConsole& operator=(const BorrowedConsole&) = delete;

    ~BorrowedConsole() {
        std::fflush(stdout);
        SetConsoleOutputCP(code_page_);
    }

private:
    /// Null if it leads nowhere.
    static HANDLE sent_to(DWORD standard) {
        HANDLE handle = GetStdHandle(standard);
        return GetFileType(handle) == FILE_TYPE_UNKNOWN ? nullptr : handle;
    }

    static void connect(std::FILE* stream, DWORD standard, HANDLE sent) {
        if (sent) {
            SetStdHandle(standard, sent);
        } else if (std::freopen("CONOUT$", "w", stream) != nullptr) {
            std::setvbuf(stream, nullptr, _IONBF, 0);
        }
    }

    UINT code_page_ = 0;
};

// Made before `main`, which may print too.
const BorrowedConsole console;

/// Nobody would be there to close a box.
bool shows_nothing() {
    std::array<char, 16> driver{};
    for (const char* const name : {"SDL_VIDEODRIVER", "SDL_VIDEO_DRIVER"}) {
        GetEnvironmentVariableA(name, driver.data(), static_cast<DWORD>(driver.size()));
    }
    return std::string_view(driver.data()) == "dummy";
}

}  // namespace

bool vanishes_unread() {
    const auto* const program = reinterpret_cast<const char*>(GetModuleHandleW(nullptr));
    const auto& headers = *reinterpret_cast<const IMAGE_NT_HEADERS*>(
        program + reinterpret_cast<const IMAGE_DOS_HEADER*>(program)->e_lfanew);
    DWORD unused = 0;
    return headers.OptionalHeader.Subsystem == IMAGE_SUBSYSTEM_WINDOWS_GUI ||
           (GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &unused) != 0 &&
            GetConsoleProcessList(&unused, 1) == 1);
}

void tell_player(const char* title, const char* text) {
    if (shows_nothing()) {
        return;
    }
    // On a thread of its own, as this one's windows would get their messages meanwhile, and it may have
    // crashed.
    std::array words{title, text};
    const auto show = [](void* given) -> DWORD {
        const auto [caption, message] = *static_cast<decltype(words)*>(given);
        return MessageBoxA(nullptr, message, caption, MB_ICONERROR | MB_SETFOREGROUND | MB_TOPMOST);
    };
    const WindowsHandle thread(CreateThread(nullptr, 0, show, &words, 0, nullptr));
    WaitForSingleObject(thread.get(), INFINITE);
}

}  // namespace tethys::detail
