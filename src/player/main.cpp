// The program that an exported Lua game is given, which runs the pack that comes with it.

#include <tethys/script/script_host.hpp>

#include "host/surroundings.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): only a lack of memory can.
int main(int argc, char** argv) {
    tethys::LaunchOptions options;
    if (const auto status = tethys::detail::read_game_command_line(argc, argv, options)) {
        return *status;
    }
    // Also when the rest of its export is missing.
    options.reports_failures = true;
    tethys::App app;
    if (options.host.folders.back() == ".") {
        return app.run(options, [&]() -> std::unique_ptr<tethys::GameHost> {
            throw tethys::Error(tethys::ErrorCode::not_found, {options.program + "-assets.zip"},
                                "is not beside the program: unpack all of the game's files into one folder");
        });
    }
    return tethys::run_script_project(app, options.host.folders.back(), options);
}
