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
        const bool output_sent = is_sent(STD_OUTPUT_HANDLE);
        const bool errors_sent = is_sent(STD_ERROR_HANDLE);
        if (!(output_sent && errors_sent) && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
            reopen_unless(output_sent, stdout);
            reopen_unless(errors_sent, stderr);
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
    static bool is_sent(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

    static void reopen_unless(bool sent, std::FILE* stream) {
        if (!sent && std::freopen("CONOUT$", "w", stream) != nullptr) {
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
    GetEnvironmentVariableA("SDL_VIDEODRIVER", driver.data(), static_cast<DWORD>(driver.size()));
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
