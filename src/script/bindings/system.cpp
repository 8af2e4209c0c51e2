#include <filesystem>

#include "assets/files.hpp"
#include "core/text.hpp"
#include "engine/engine_state.hpp"
#include "engine/setting_list.hpp"
#include "script/bindings/types.hpp"
#include "script/library/library.hpp"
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

/// No snapshot has the mounts, so no cycle that changes them can be taken back.
void note_change_of_mounts(Runtime& runtime) {
    detail::EngineState& engine = detail::EngineState::of(runtime.host.engine());
    ++engine.interruptions;
    if (engine.end_guess()) {
        throw Error(ErrorCode::invalid_state, "the mounts change only in a step that is confirmed");
    }
}

void unmount_pack(Runtime& runtime, const std::string& name) {
    note_change_of_mounts(runtime);
    std::erase_if(runtime.project->packs, [&](const ProjectState::Mount& pack) {
        return pack.name == name && (runtime.host.assets().mounts().unmount(pack.file), true);
    });
}

void mount_pack(Runtime& runtime, const std::string& name, std::optional<int> priority) {
    const ProjectState::Mount pack{name, locate_pack(runtime, name), priority.value_or(1)};
    note_change_of_mounts(runtime);
    runtime.host.assets().mounts().mount(pack.file, pack.priority);
    std::erase_if(runtime.project->packs, [&](const ProjectState::Mount& old) { return old.name == name; });
    runtime.project->packs.push_back(pack);
}

std::vector<std::string> mounted_packs(Runtime& runtime) {
    std::vector<std::string> names;
    std::ranges::transform(runtime.project->packs, std::back_inserter(names), &ProjectState::Mount::name);
    return names;
}

Subscription add_to_state_hash(Runtime& runtime, Engine& engine, const Callback<std::string>& state) {
    return subscribe(runtime, engine.events().hash_state, state.function,
                     [state](StateHash& hash) { hash.add(state()); });
}

void with_setting(Engine& engine, std::string_view name, const auto& use) {
    std::vector<std::string> others;
    bool found = false;
    detail::for_each_setting(engine.config(), [&](auto& setting) {
        setting.name() == name ? (found = true, use(setting)) : void(others.emplace_back(setting.name()));
    });
    if (!found) {
        throw Error(ErrorCode::not_found,
                    fmt::format("there is no setting \"{:.100}\"{}", name, detail::suggest(name, others)));
    }
}

Ref read_setting(Engine& engine, std::string_view name, lua_State* lua) {
    with_setting(engine, name, [lua](const auto& setting) { push(lua, setting.get()); });
    return {lua, -1};
}

void change_setting(Engine& engine, std::string_view name, const Ref& value, lua_State* lua) {
    value.push(lua);
    with_setting(engine, name,
                 [lua]<class Value>(Setting<Value>& setting) { setting = Convert<Value>::get(lua, -1); });
}

/// `draw_random` reads them from the stack.
Ref draw_from(Random& random, std::optional<std::int64_t> low, std::optional<std::int64_t> high,
              lua_State* lua) {
    lua_settop(lua, high ? 3 : 1 + static_cast<int>(low.has_value()));
    draw_random(lua, random, 2);
    return {lua, -1};
}

void bind_random(Api& api) {
    api.methods<Borrowed<Random>>()
        .def("random(low, high)", draw_from)
        .def("between(low, high)", &Random::between)
        .def("state()", [](const Random& self) { return static_cast<std::int64_t>(self.state()); });
}

}  // namespace

void bind_system(Api& api) {
    api.module("sys")
        .def("args()", &Engine::arguments)
        .def("game_version()", [](Engine& engine) { return engine.config().game_version.get(); })
        .def("quit(status)",
             [](Engine& engine, std::optional<std::uint8_t> status) { engine.quit(status.value_or(0)); })
        .def("on_ending(handler)", on<Engine, &EngineEvents::ending>)
        .def("reboot(...)", [](Engine& engine, const Rest& arguments) { engine.reboot(arguments.words); })
        .def("mount(pack, priority)", mount_pack)
        .def("unmount(pack)", unmount_pack)
        .def("mounts()", mounted_packs)
        .def("setting(name)", read_setting)
        .def("set_setting(name, value)", change_setting)
        .def("new_random(seed)",
             [](Engine& engine, std::optional<std::int64_t> seed) {
                 return boxed(Random(seed ? static_cast<std::uint64_t>(*seed) : engine.random().bits()));
             })
        .def("state_hash()", [](Engine& engine) { return static_cast<std::int64_t>(engine.state_hash()); })
        .def("dropped_time()", &Engine::dropped_time)
        .def("time()", &Engine::time)
        .def("step()", &Engine::step)
        .def("step_count()", &Engine::step_count)
        .property("paused(paused)", GET_SET(Engine, paused))
        .property("time_scale(scale)", GET_SET(Engine, time_scale))
        .def("step_once()", &Engine::step_once)
        .def("replaying()", &Engine::replaying)
        .def("section(key)",
             [](Engine& engine, std::string_view key) { return engine.config().section(key); })
        .def("hash_state(state)", add_to_state_hash);

    bind_random(api);

    api.module("log")
        .def("debug(text)", &Log::debug)
        .def("info(text)", &Log::info)
        .def("warning(text)", &Log::warning)
        .def("error(text)", &Log::error)
        .def("set_level(level)", &Log::set_level);

    api.methods<Subscription>()
        .def("disconnect()", [](const Subscription& subscription) { subscription->disconnect(); })
        .def("connected()", [](const Subscription& subscription) { return subscription->connected(); });
}

void bind_tasks(Api& api) {
    api.module("timer")
        .describe("after(seconds: number; call: fun()|string; options: TimerOptions|nil): Timer")
        .describe("every(seconds: number; call: fun()|string; options: TimerOptions|nil): Timer");

    api.module("tween")
        .describe(
            "start(from: number; to: number; seconds: number; set: fun(value: number); options: "
            "TweenOptions|nil): Timer")
        .describe("fields(target: table; goals: table; seconds: number; options: TweenOptions|nil): Timer")
        .describe("sequence(parts: TweenPart[]; options: SequenceOptions|nil): Timer")
        .describe("together(parts: TweenPart[]; options: SequenceOptions|nil): Timer")
        .def("ease(easing, progress)", ease);

    api.module("task")
        .describe("start(body: fun(); options: TimerOptions|nil): Timer")
        .describe("wait(seconds: number|nil)")
        .describe("wait_for(other: Timer|Sprite)")
        .describe("progress(fraction: number)")
        .describe("wait_until(condition: fun(): boolean)")
        .describe("wait_message(id: string): table; string|nil");
}

}  // namespace tethys::script
