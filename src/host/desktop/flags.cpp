#include "host/desktop/flags.hpp"

#include <charconv>
#include <filesystem>

#include <fmt/core.h>

#include <tethys/draw/bitmap.hpp>

#include "assets/files.hpp"
#include "core/text.hpp"
#include "history/release.hpp"
#include "host/desktop/identity.hpp"
#include "host/game_flags.hpp"
#include "host/online/request.hpp"
#include "net/faults.hpp"
#include "pictures/picture_limits.hpp"
#include "platform/desktop/program_path.hpp"
#include "telemetry/budget.hpp"

namespace tethys::detail {
namespace {

Size parse_size(const std::string& text) {
    Size size;
    const char* const end = text.data() + text.size();
    const char* const cross = std::from_chars(text.data(), end, size.width).ptr;
    const bool read = cross != end && (*cross == 'x' || *cross == 'X') &&
                      std::from_chars(cross + 1, end, size.height).ptr == end;
    if (!read || size.width < 1 || size.height < 1) {
        throw CLI::ValidationError("--size", fmt::format("\"{}\" is not a size such as 1280x720", text));
    }
    if (const auto problem = bitmap_size_problem(size.width, size.height)) {
        throw CLI::ValidationError("--size", "that is " + *problem);
    }
    return size;
}

std::filesystem::path without_exe(std::filesystem::path program) {
    return to_lower(to_text(program.extension())) == ".exe" ? program.replace_extension() : program;
}

/// The working folder, and before it PROGRAM-assets or else PROGRAM-assets.zip, if that lies beside the
/// program.
std::vector<std::string> default_folders() {
    for (const char* const ending : {"-assets", "-assets.zip"}) {
        const std::filesystem::path beside = without_exe(program_path()) += ending;
        if (std::error_code problem; std::filesystem::exists(beside, problem)) {
            // MinGW finds no real path for one on a network.
            const std::filesystem::path real = std::filesystem::canonical(beside, problem);
            return {".", to_text(problem ? beside : real)};
        }
    }
    return {"."};
}

/// A game that is being made has neither a pack nor the licences beside it.
bool is_exported(const LaunchOptions& options) {
    std::error_code absent;
    return std::filesystem::is_regular_file(to_path(options.host.folders.back()), absent) ||
           std::filesystem::exists(program_path().replace_filename("licences.txt"), absent);
}

std::string describe_version(const LaunchOptions& options) {
    try {
        Mounts mounts;
        mounts.mount(options.host.folders.back());
        const Identity game = read_identity(mounts);
        return fmt::format("{}{}{}\n{}", game.title.empty() ? options.program : game.title,
                           game.version.empty() ? "" : " ", game.version, made_with());
    } catch (const Error& error) {
        throw CLI::ValidationError("--version", error.what());
    }
}

void add_own_flag(CLI::App& command, const GameFlag& flag, Properties& values) {
    const std::string name = "--" + flag.name;
    if (name == "--version") {
        command.set_version_flag();
    } else if (CLI::Option* const taken = command.get_option_no_throw(name)) {
        command.remove_option(taken);
    }
    const auto take = [&flag, &values](const std::string& text) {
        try {
            values.set(flag.name, read_flag(flag, text));
        } catch (const Error& error) {
            throw CLI::ValidationError(error.what());
        }
    };
    CLI::Option& option =
        *command.add_option_function<std::string>(name, take, flag.help)->group("The game's own");
    if (flag.fallback.as<bool>()) {
        option.expected(0)->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    } else {
        option.type_name(flag.fallback.as<std::string>() ? "TEXT" : "N");
    }
}

/// A report is written at the end of a run, which is too late to hear of a slip.
std::string problem_with_report(const std::string& file) {
    if (!to_lower(file).ends_with(".json")) {
        return "the name must end in .json";
    }
    const std::filesystem::path folder = to_path(file).parent_path();
    std::error_code missing;
    return folder.empty() || std::filesystem::is_directory(folder, missing)
               ? ""
               : fmt::format("there is no folder \"{}\"", to_text(folder));
}

std::string problem_with_budget(const std::string& text) {
    try {
        const Budget budget(text);
        return "";
    } catch (const Error& error) {
        return error.what();
    }
}

void add_profiling_flags(CLI::App& command, LaunchOptions& options) {
    command.add_option("--profile", options.profile, "Write a summary of the run's measurements")
        ->type_name("FILE.json")
        ->check(problem_with_report);
    command.add_option("--trace", options.trace, "Write them one by one, for Perfetto")
        ->type_name("FILE.json")
        ->check(problem_with_report);
    command
        .add_option("--budget", options.budgets, "Exit with 3 unless this holds, as in 'cycle.cpu.ms:p99<4'")
        ->type_name("EXPR")
        ->allow_extra_args(false)
        ->check(problem_with_budget);
    command
        .add_option("--debug-server", options.debug_server,
                    "Serve a dashboard to this machine; 0 takes any port")
        ->type_name("PORT")
        ->check(CLI::Range(0, 65535).description(""));
}

}  // namespace

void require_png(CLI::Option& option) {
    // Also keeps a slip of the hand from overwriting the map.
    option.type_name("FILE.png")->check([](const std::string& file) {
        return to_lower(file).ends_with(".png") ? "" : "the name must end in .png";
    });
}

void add_renderer_flag(CLI::App& command, std::optional<Renderer>& renderer) {
    const auto choose = [&renderer](const std::string& name) {
        renderer = name == "gl" ? Renderer::gl : Renderer::cpu;
    };
    command.add_option_function<std::string>("--renderer", choose, "What draws the frames")
        ->transform(CLI::IsMember({"cpu", "gl"}, CLI::ignore_case).description(""))
        ->type_name("cpu|gl");
}

CLI::Option& add_sync_flags(CLI::App& command, std::optional<int>& sync_test,
                            std::optional<std::uint64_t>& random_input) {
    command
        .add_option("--sync-test", sync_test,
                    "After each cycle, run the last N again; exit with 3 if they differ")
        ->check(CLI::Range(1, 1000).description(""))
        ->type_name("N");
    return *command.add_option("--random-input", random_input, "Play the game's actions at random")
                ->type_name("SEED");
}

void add_game_flags(CLI::App& command, LaunchOptions& options) {
    command.add_flag("--headless", options.headless,
                     "Run without a window, one step a frame, as fast as possible");
    add_renderer_flag(command, options.host.renderer);
    command
        .add_option_function<std::string>(
            "--size", [&options](const std::string& text) { options.host.size = parse_size(text); },
            "The size of the window, before the desktop's scaling")
        ->type_name("WxH");
    command.add_option("--frames", options.frames, "Quit after this many frames")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1'000'000'000'000}).description(""))
        ->type_name("N");
    require_png(*command.add_option("--screenshot", options.screenshot, "Save the last frame"));
    CLI::Option* const record =
        command.add_option("--record", options.record, "Record the run")->type_name("FILE");
    CLI::Option* const seed =
        command.add_option("--seed", options.host.seed, "The seed of the game's random numbers")
            ->type_name("N");
    CLI::Option* const watch =
        command.add_flag("--watch", options.host.watch, "Reload files when they are saved")->excludes(record);
    CLI::Option* const replay = command
                                    .add_option("--replay", options.replay,
                                                "Run a recording again, and check that it goes the same way")
                                    ->type_name("FILE")
                                    ->excludes(record, seed, watch);
    command.add_option("--seek", options.seek, "Open the replay at this step, on its timeline")
        ->check(CLI::NonNegativeNumber.description(""))
        ->type_name("STEP")
        ->needs(replay);
    add_sync_flags(command, options.sync_test, options.random_input).excludes(replay);
    add_profiling_flags(command, options);
}

void add_online_flags(CLI::App& command, LaunchOptions& options) {
    MatchOptions& match = options.match;
    const auto add = [&command](const char* name, auto& value, const char* kind, const char* help) {
        return command.add_option(name, value, help)->type_name(kind)->group("Online play");
    };
    command.add_option("--players", options.host.players, "How many play, here or online")
        ->check(CLI::Range(1, Input::max_players).description(""))
        ->type_name("N");
    CLI::Option* const host = add("--host", match.address, "[ADDRESS:]PORT",
                                  "Open a match there, or at a relay's ws://ADDRESS:PORT");
    CLI::Option* const join =
        add("--join", match.address, "ADDRESS:PORT", "Join one, likewise")->excludes(host);
    add("--code", match.code, "WORD", "The room's code; a host without one gets a random one");
    add("--player-name", match.name, "TEXT", "What the others see");
    add("--bring-save", match.save, "NAME", "One of the host's saves, for the game to find")->needs(host);
    command.add_flag("--spectate", match.spectate, "Only watch")->group("Online play")->needs(join);
    add("--net-faults", match.faults, "FAULTS", "Make the network worse, as in delay=150,jitter=30,loss=10");
    for (const char* const name : {"--replay", "--watch", "--sync-test"}) {
        command.get_option(name)->excludes(host, join);
    }
    command.final_callback([&options, host, join] {
        options.hosts_match = !host->empty();
        options.match.players = options.hosts_match ? options.host.players.value_or(0) : 0;
        if (host->empty() && join->empty() && !(options.match.code + options.match.name).empty()) {
            throw CLI::ValidationError("--code and --player-name need --host or --join");
        }
        try {
            net::Faults::parse(options.match.faults);
            if (options.hosts_match || !join->empty()) {
                check_request({options.match, options.hosts_match});
            }
        } catch (const Error& error) {
            throw CLI::ValidationError(error.what());
        }
    });
}

std::optional<int> parse_flags(CLI::App& command, int argc, const char* const* argv) {
    try {
        command.parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        return command.exit(error) == 0 ? 0 : usage_status;
    }
}

std::optional<int> read_game_command_line(int argc, const char* const* argv, LaunchOptions& options,
                                          std::span<const GameFlag> own_flags) {
    options.program = to_text(without_exe(to_path(argv[0])).filename());
    options.host.folders = default_folders();
    options.host.name = options.program;
    options.reports_failures = is_exported(options);

    CLI::App command("A game made with Tethys.", options.program);
    add_game_flags(command, options);
    add_online_flags(command, options);
    command.add_option("arguments", options.host.arguments,
                       "For the game; put -- before any that start with a dash");
    command.set_version_flag(
        "--version", [&options] { return describe_version(options); }, "Print the game's version and exit");
    for (const GameFlag& flag : own_flags) {
        add_own_flag(command, flag, options.host.flags);
    }
    return parse_flags(command, argc, argv);
}

}  // namespace tethys::detail
