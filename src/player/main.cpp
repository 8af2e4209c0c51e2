// The program that an exported Lua game is given, which runs the pack that comes with it.

#include <tethys/script/script_host.hpp>

#include "host/surroundings.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): the page shows what escapes.
int main(int argc, char** argv) {
    tethys::LaunchOptions options;
    if (const auto status = tethys::detail::read_game_command_line(argc, argv, options)) {
        return *status;
    }
    tethys::App app;
    return tethys::run_script_project(app, options.host.folders.back(), options);
}
