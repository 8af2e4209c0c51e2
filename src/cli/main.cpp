#include <cstdio>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "host/flags.hpp"

namespace {

using namespace tethys;

struct Arguments {
    std::string map;
    std::string output;
    bool with_text = false;
    std::vector<std::string> paths;
    int stress = 0;
    std::string projection = "orthogonal";
    LaunchOptions options;
};

CLI::App& add_render(CLI::App& program, Arguments& arguments) {
    CLI::App& command = *program.add_subcommand("render", "Save a picture of a whole Tiled map or world");
    command.add_option("map", arguments.map, "The map")->required()->type_name("FILE");
    detail::require_png(*command.add_option("-o,--output", arguments.output, "Where to save it")->required());
    command.add_flag("--text", arguments.with_text, "Draw text objects too");
    detail::add_renderer_flag(command, arguments.options.host.renderer);
    return command;
}

CLI::App& add_view(CLI::App& program, Arguments& arguments) {
    CLI::App& command = *program.add_subcommand("view", "Look around a Tiled map or world");
    CLI::Option* const map = command.add_option("map", arguments.map, "The map")->type_name("FILE");
    CLI::Option* const stress =
        command.add_option("--stress", arguments.stress, "Show this many tiles instead of a map");
    stress->check(CLI::Range(1, 1 << 24).description(""))->type_name("N")->excludes(map);
    command.add_option("--projection", arguments.projection, "Their grid")
        ->check(CLI::IsMember(cli::projection_names()))
        ->type_name("")
        ->needs(stress);
    detail::add_game_flags(command, arguments.options);
    command.callback([map, stress] {
        if (map->empty() && stress->empty()) {
            throw CLI::RequiredError("A map, or --stress N,");
        }
    });
    command.footer(
        "Drag, or use the arrows or WASD, to pan; Shift is faster. The wheel, - and = zoom, and Home shows "
        "it all.\n"
        "F3 shows the profiler, G the grid and C the collision shapes. F4 pauses animation. F11 is full "
        "screen. Escape quits.");
    return command;
}

CLI::App& add_check(CLI::App& program, Arguments& arguments) {
    CLI::App& command = *program.add_subcommand("check", "List every problem of Tiled maps");
    command.add_option("paths", arguments.paths, "Maps, worlds, tilesets, templates, or folders of maps")
        ->required()
        ->type_name("PATH");
    return command;
}

int view(const Arguments& arguments) {
    if (arguments.stress > 0) {
        return cli::view_scene(
            std::to_string(arguments.stress) + " tiles",
            [&](Assets&) { return cli::make_stress_scene(arguments.stress, arguments.projection); },
            arguments.options);
    }
    return cli::view_scene(
        arguments.map, [&](Assets& assets) { return assets.map(arguments.map); }, arguments.options);
}

int run(int argc, char** argv) {
    Arguments arguments;
    CLI::App program("Tethys, a code-first 2D game engine.", "tethys");
    program.set_version_flag("--version", "tethys " TETHYS_VERSION);
    program.require_subcommand(1);
    const CLI::App& render = add_render(program, arguments);
    add_view(program, arguments);
    const CLI::App& check = add_check(program, arguments);

    if (const auto status = detail::parse_flags(program, argc, argv)) {
        return *status;
    }
    if (render) {
        cli::render_map(arguments.map, arguments.output,
                        arguments.options.host.renderer.value_or(Renderer::cpu), arguments.with_text);
        return 0;
    }
    return check ? cli::check_maps(arguments.paths) : view(arguments);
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
