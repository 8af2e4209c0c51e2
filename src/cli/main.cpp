#include <cstdio>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "host/flags.hpp"

namespace {

int run(int argc, char** argv) {
    using namespace tethys;
    std::string map;
    std::string output;
    LaunchOptions options;

    CLI::App program("Tethys, a code-first 2D game engine.", "tethys");
    program.set_version_flag("--version", "tethys " TETHYS_VERSION);
    program.require_subcommand(1);

    CLI::App& render = *program.add_subcommand("render", "Save a picture of a whole Tiled map");
    render.add_option("map", map, "The map")->required()->type_name("FILE");
    render.add_option("-o,--output", output, "Where to save it")->required()->type_name("FILE.png");
    detail::add_renderer_flag(render);

    CLI::App& view = *program.add_subcommand("view", "Look around a Tiled map");
    view.add_option("map", map, "The map")->required()->type_name("FILE");
    view.footer(
        "Arrows or WASD pan, faster with Shift; - and = zoom; Home shows the whole map; Escape quits.");
    detail::add_game_flags(view, options);

    if (const auto status = detail::parse_flags(program, argc, argv)) {
        return *status;
    }
    if (view) {
        return cli::view_map(map, std::move(options));
    }
    cli::render_map(map, output);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "tethys: %s\n", error.what());
        return tethys::detail::error_status;
    }
}
