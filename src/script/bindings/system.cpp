#include <filesystem>

#include "assets/files.hpp"
#include "script/bindings/types.hpp"
#include "script/project.hpp"

namespace tethys::script {
namespace {

/// In a mounted folder, beside the pack that is run, in the player's folder, or else in a mounted pack. So an
/// update is found before the file of that name which came with the game.
std::string locate_pack(Runtime& runtime, const std::string& name) {
    std::error_code absent;
    const std::filesystem::path wanted = detail::to_path(name).lexically_normal();
    const std::filesystem::path game = detail::to_path(runtime.project->path);
    const std::optional<std::string> own = runtime.host.assets().mounts().find(name);
    if (own && std::filesystem::is_regular_file(detail::to_path(*own), absent)) {
        return *own;
    }
    const std::string& user_folder = runtime.host.engine().user_folder();
    for (const auto& file :
         {std::filesystem::is_regular_file(game, absent) ? game.parent_path() / wanted : "",
          user_folder.empty() ? "" : detail::to_path(user_folder) / wanted}) {
        if (std::filesystem::is_regular_file(file, absent)) {
            return detail::to_text(file);
        }
    }
    if (own) {
        return *own;
    }
    throw Error(ErrorCode::not_found, {name},
                "is not among the game's files, beside its pack, or in the player's folder");
}

void unmount_pack(Runtime& runtime, const std::string& name) {
    std::erase_if(runtime.project->packs, [&](const ProjectState::Mount& pack) {
        return pack.name == name && (runtime.host.assets().mounts().unmount(pack.file), true);
    });
}

void mount_pack(Runtime& runtime, const std::string& name, std::optional<int> priority) {
    const ProjectState::Mount pack{name, locate_pack(runtime, name), priority.value_or(1)};
    runtime.host.assets().mounts().mount(pack.file, pack.priority);
    std::erase_if(runtime.project->packs, [&](const ProjectState::Mount& old) { return old.name == name; });
    runtime.project->packs.push_back(pack);
}

std::vector<std::string> mounted_packs(Runtime& runtime) {
    std::vector<std::string> names;
    std::ranges::transform(runtime.project->packs, std::back_inserter(names), &ProjectState::Mount::name);
    return names;
}

Subscription add_to_state_hash(Runtime& runtime, Engine& engine, const std::function<std::string()>& state) {
    return subscribe(runtime, engine.events().hash_state, [state](StateHash& hash) { hash.add(state()); });
}

}  // namespace

void bind_system(Api& api) {
    api.module("sys", "The engine and the process.")
        .def("args()", "The words after the flags, or those of the last reboot.", &Engine::arguments)
        .def("game_version()", "That setting, which is empty unless tethys.json gives it.",
             [](Engine& engine) { return engine.config().game_version.get(); })
        .def("quit(status)", "Ends the game after this cycle.",
             [](Engine& engine, std::optional<std::uint8_t> status) { engine.quit(status.value_or(0)); })
        .def("reboot(...)", "Starts the game anew after this cycle, with those arguments.",
             [](Engine& engine, const Rest& arguments) { engine.reboot(arguments.words); })
        .def("mount(pack, priority)",
             "Lays a pack over the game's files, at 0, until the process ends. The default is 1.", mount_pack)
        .def("unmount(pack)", "", unmount_pack)
        .def("mounts()", "The packs that scripts have mounted.", mounted_packs)
        .def("time()", "The game time that has passed.", &Engine::time)
        .def("step()", "The length of a fixed step.", &Engine::step)
        .def("step_count()", "How many have begun.", &Engine::step_count)
        .property("paused(paused)", "While it is, there are no fixed steps.", GET_SET(Engine, paused))
        .property("time_scale(scale)", "From 0 to 100.", GET_SET(Engine, time_scale))
        .def("step_once()", "Has a paused game run one step.", &Engine::step_once)
        .def("replaying()", "", &Engine::replaying)
        .def("section(key)", "The game's own settings, from the sections of tethys.json.",
             [](Engine& engine, std::string_view key) { return engine.config().section(key); })
        .def("hash_state(state)",
             "Has replays compare the text or number that `state` gives after each step.", add_to_state_hash);

    api.module("log", "Lines on standard error. `print` writes to standard output.")
        .def("debug(text)", "", &Log::debug)
        .def("info(text)", "", &Log::info)
        .def("warning(text)", "", &Log::warning)
        .def("error(text)", "", &Log::error);

    api.methods<Subscription>(
           "What an `on_` function gives. The handler stays until its script ends, whether or not this is "
           "kept.")
        .def("disconnect()", "", [](const Subscription& subscription) { subscription->disconnect(); })
        .def("connected()", "", [](const Subscription& subscription) { return subscription->connected(); });
}

void bind_tasks(Api& api) {
    api.module("timer",
               "Calls in fixed steps, on the time of the script's collection; with `real_time`, in each "
               "cycle. They end with their script, or with the sprite that is their `tied_to`.")
        .describe("after(seconds: number; call: fun(); options: TimerOptions|nil): Timer",
                  "A timer, a tween and a task each have `cancel()` and `active()`.")
        .describe("every(seconds: number; call: fun(); options: TimerOptions|nil): Timer",
                  "It never drifts.");

    api.module("tween",
               "Numbers that change over time. The options are `easing`, `on_complete`, `real_time` and "
               "`tied_to`.")
        .describe(
            "start(from: number; to: number; seconds: number; set: fun(value: number); options: "
            "TweenOptions|nil): Timer",
            "Calls `set` at once, and then in each step.")
        .describe("fields(target: table; goals: table; seconds: number; options: TweenOptions|nil): Timer",
                  "Moves the fields of `target` to those of `goals`.")
        .def("ease(easing, progress)", "From 0 to 1.", ease);

    api.module("task", "Coroutines that wait. They end with their script.")
        .describe("start(body: fun(); options: TimerOptions|nil): Timer",
                  "Runs `body` at once, up to its first wait.")
        .describe("wait(seconds: number|nil)", "With no time, until the next step.")
        .describe("wait_for(other: Timer|Sprite)",
                  "Until a tween, a timer, another task or a sprite's scripted movement is over.")
        .describe("wait_until(condition: fun(): boolean)", "It is asked in each step.")
        .describe("wait_message(id: string): table; string|nil",
                  "Until its script gets that message. Gives the message and the sender.");
}

}  // namespace tethys::script
