// A process that has crashed can open no window, so the box is shown by the same program, started anew. Nor
// does the game's end then wait for a click.

#include "host/desktop/message_box.hpp"

#include <array>
#include <cstdlib>
#include <string_view>

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include "platform/desktop/error_box.hpp"

namespace tethys::detail {
namespace {

/// In the place of the program's name, so that no flag of a game is mistaken for it.
constexpr std::string_view box_alone = "tethys: message box";

/// glibc calls this before `main`, with the same arguments, so none of the game runs.
[[gnu::constructor]] void show_box_if_asked(int argc, char** argv) {
    if (argc == 3 && argv[0] == box_alone) {
        // Whoever reads the game's output would wait for this process too.
        if (const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC); nothing >= 0) {
            for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
                dup2(nothing, stream);
            }
        }
        show_error_box(argv[1], argv[2]);
        std::_Exit(0);
    }
}

}  // namespace

bool vanishes_unread() { return false; }

void tell_player(const char* title, const char* text) {
    const std::array<const char*, 4> arguments{box_alone.data(), title, text, nullptr};
    if (isatty(STDERR_FILENO) == 0) {
        posix_spawn(nullptr, "/proc/self/exe", nullptr, nullptr, const_cast<char* const*>(arguments.data()),
                    environ);
    }
}

}  // namespace tethys::detail
