// How a program that has no console of its own is heard.

#include <algorithm>
#include <array>
#include <cstdio>
#include <string_view>

#include "assets/files.hpp"
#include "core/windows/api.hpp"
#include "host/surroundings.hpp"
#include "platform/user_folder.hpp"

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

/// Gives its path, or nothing if it cannot be written.
std::string write_error_log(const std::string& program, const std::string& message) {
    const std::string folder = user_folder_for(program);
    std::string file = folder + "/error.log";
    std::ranges::replace(file, '/', '\\');
    const OpenFile log = folder.empty() ? nullptr : open_file(file, "w");
    return log && put_bytes(log, message + "\n") ? file : "";
}

/// Nobody would be there to close a box.
bool shows_nothing() {
    std::array<char, 16> driver{};
    for (const char* const name : {"SDL_VIDEODRIVER", "SDL_VIDEO_DRIVER"}) {
        GetEnvironmentVariableA(name, driver.data(), static_cast<DWORD>(driver.size()));
    }
    return std::string_view(driver.data()) == "dummy";
}

}  // namespace

void announce_failure(const std::string& program, const std::string& message, bool headless) {
    std::fflush(stderr);
    const std::string log = write_error_log(program, message);
    if (headless || shows_nothing()) {
        return;
    }
    // A box grows with its text, until its button is off the screen.
    constexpr std::size_t most_shown = 1500;
    const std::string text =
        message.substr(0, most_shown) + (log.empty() ? "" : "\n\nThis is also in " + log);
    MessageBoxA(nullptr, text.c_str(), (program + " has stopped").c_str(),
                MB_ICONERROR | MB_SETFOREGROUND | MB_TOPMOST);
}

}  // namespace tethys::detail
