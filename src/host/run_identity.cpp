#include "host/run_identity.hpp"

#include <random>

#include <fmt/core.h>

#include "engine/engine_state.hpp"
#include "history/release.hpp"
#include "host/failure_report.hpp"
#include "host/user_folder.hpp"
#include "platform/user_folder.hpp"

namespace tethys::detail {

HostOptions begin_run(HostOptions options, bool headless) {
    RunStart run{0, options.arguments, options.size};
    if (options.seed || !headless) {
        run.seed = options.seed ? *options.seed
                                : std::uint64_t{std::random_device()()} << 32U | std::random_device()();
    }
    if (options.journal && options.journal->recorder) {
        options.journal->recorder->begin_run(run);
    } else if (options.journal && options.journal->replayer) {
        run = options.journal->replayer->begin_run();
    }
    if (Properties recorded = options.flags; options.journal) {
        options.journal->exchange(Topic::flags, recorded);
        options.flags.set_all(recorded);
    }
    options.seed = run.seed;
    options.arguments = std::move(run.arguments);
    options.size = run.size;
    return options;
}

void settle_identity(EngineState& engine, const HostOptions& options) {
    const std::string& given = engine.config.name.get();
    if (!given.empty()) {
        require_file_name(given, R"(the setting "name")");
    }
    const std::string& name = given.empty() ? options.name : given;
    if (!name.empty()) {
        engine.config.title.set(name, SettingSource::built_in);
    }
    std::string recorded = name;
    engine.journal->exchange(Topic::game, recorded);
    const Replayer* const replayer = engine.journal->replayer.get();
    // A run that failed sooner has no name.
    if (replayer && !recorded.empty() && recorded != name) {
        throw Error(ErrorCode::invalid_argument, {replayer->file()},
                    fmt::format(R"(is a replay of the game "{}", and this is "{}")", recorded, name));
    }
    engine.save_keeping.marks = {"name " + name};
    if (options.origin && !options.origin->id.empty()) {
        engine.save_keeping.marks.push_back("id " + options.origin->id);
    }
    if (options.user_folder) {
        engine.user_files.folder = *options.user_folder;
    } else if (replayer) {
        // A replay touches none of the player's files.
        engine.user_files.folder = engine.sharing.online ? "" : user_folder_for(name);
    } else {
        const GameOrigin origin = options.origin ? *options.origin : GameOrigin();
        open_user_folder(engine.user_files, name, !given.empty() || name != origin.name, origin);
    }
    if (options.failure_report) {
        const std::string& version = engine.config.game_version.get();
        options.failure_report->identify(
            fmt::format("{}{}{}\n{}\n", name, version.empty() ? "" : " ", version, made_with()),
            engine.user_files.folder);
    }
}

}  // namespace tethys::detail
