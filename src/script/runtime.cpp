#include "script/runtime.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "core/text.hpp"
#include "engine/engine_state.hpp"
#include "script/bindings/shared_values.hpp"
#include "script/bindings/types.hpp"
#include "script/inspection.hpp"
#include "script/library/library.hpp"
#include "script/natives.hpp"
#include "script/project.hpp"
#include "script/script_component.hpp"

namespace tethys::detail::embedded {
std::string_view lua_files();
std::string_view lua_loaded_jobs();
std::string_view lua_modules();
std::string_view lua_sequences();
std::string_view lua_tasks();
}  // namespace tethys::detail::embedded

namespace tethys::script {

Runtime::Runtime(GameHost& game, std::shared_ptr<ProjectState> shared, bool for_tests)
    : host(game), project(std::move(shared)) {
    if (auto& transcript = detail::EngineState::of(host.engine()).transcript; !transcript) {
        transcript = std::make_shared<detail::Transcript>();
    }
    vm.enter(main_owner, [&](lua_State* lua) { open(lua, for_tests); });
    vm.interpreter.end_library();
    part_ = std::make_shared<detail::StatePart>(detail::StatePart{
        "lua", [this](Archive& archive) { transfer(archive); }, detail::StatePart::InSaves::with_objects});
    offer_to_saves();
    detail::EngineState::of(host.engine()).history.include(part_);
    detail::EngineState::of(host.engine()).hash_for_replays = &detail::EngineState::hash_all;
    host.objects().register_component("script", [this](const Properties& settings) {
        return make_script_component(*this, settings.get<std::string>("path"));
    });

    detail::EngineState::of(host.engine()).describe_component = describe_script;
    connections_.push_back(host.surface().events().bind_to_scene.connect([this] { scenes.note_change(); }));
    connections_.push_back(
        host.engine().events().before_background_tasks_execute.connect([this] { begin_cycle(); }));
    connections_.push_back(host.engine().events().after_frame_render.connect(
        [this] { vm.profiler.end_frame(vm.interpreter.bytes()); }));
    connections_.push_back(host.assets().reloaded.connect([this](const std::string& path) { reload(path); }));
    connections_.push_back(
        host.assets().reload_failed.connect([this](const std::string& path, const std::string& cause) {
            if (vm.function_names.knows(path)) {
                broken_.insert(path);
                halt(cause);
            } else {
                host.ui().toast(detail::first_characters(cause, 500), Seconds(5.0));
            }
        }));
    vm.on_error = [this](const std::string& report) {
        const bool goes_on = host.assets().watching() && !host.engine().exit_request();
        if (goes_on) {
            host.engine().log().error(report);
            halt(report);
        }
        return goes_on;
    };
    // In a match, the tools are the local side's.
    const detail::EngineState& engine = detail::EngineState::of(host.engine());
    for (const ProjectState::ToolMaker& make_tool : project->tools) {
        if (!engine.sharing.online || engine.journal->replayer) {
            tools_.push_back(make_tool(*this));
        }
    }
}

Runtime::~Runtime() {
    tools_.clear();
    vm.close();
}

void Runtime::open(lua_State* lua, bool for_tests) {
    open_library(lua);
    Api::get().install(lua, for_tests);
    lua_newtable(lua);
    helpers_ = Ref(lua, -1);
    add_natives(lua);

    luaopen_debug(lua);
    debug_ = Ref(lua, -1);
    run_built_in(lua, detail::embedded::lua_files());
    run_built_in(lua, detail::embedded::lua_modules());
    run_built_in(lua, detail::embedded::lua_tasks());
    run_built_in(lua, detail::embedded::lua_sequences());
    run_built_in(lua, detail::embedded::lua_loaded_jobs());

    lua_getglobal(lua, "package");
    lua_getfield(lua, -1, "preload");
    for (ScriptExtension* const extension :
         detail::EngineState::of(host.engine()).plugins.all_of_type<ScriptExtension>()) {
        for (const auto& [name, open_module] : extension->modules()) {
            lua_pushcfunction(lua, open_module);
            lua_setfield(lua, -2, name.c_str());
        }
    }
}

/// What it returns joins the helpers.
void Runtime::run_built_in(lua_State* lua, std::string_view text) {
    helpers_.push(lua);
    compile(lua, text, std::string(engine_chunk));
    helpers_.push(lua);
    debug_.push(lua);
    lua_call(lua, 2, 1);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
        lua_setfield(lua, -4, lua_tostring(lua, -2));
    }
    lua_pop(lua, 2);
}

void Runtime::start() {
    // These two guess at mistakes, and so are for the author. A pack is what players get.
    std::error_code absent;
    if (std::filesystem::exists(detail::to_path(host.assets().mounts().locate("main.lua")), absent)) {
        vm.time_limit = [this] { return Seconds(host.config().watchdog_seconds.get()); };
        vm.color_check.enabled = true;
    }
    started_ = vm.enter(main_owner, [this](lua_State*) {
        const Collection main = host.objects().main();
        main_owner->object = main.spawn("", {.id = "main"});
        if (!project->is_local_side && host.assets().mounts().find("render.lua")) {
            main.spawn("", {.id = "@render"})
                .add_component("script", make_script_component(*this, "render.lua"));
        }
        const char* const file = project->is_local_side ? "local.lua" : "main.lua";
        main_owner->object.add_component("script", make_script_component(*this, file, main_owner));
    });
    if (detail::EngineState::of(host.engine()).sharing.online) {
        make_room_for_readers(host);
    }
}

Owner& Runtime::owner() { return vm.owner && vm.owner->component != nullptr ? *vm.owner : *main_owner; }

std::shared_ptr<Connection> Runtime::keep(const Ref& function, Connection connection) {
    std::vector<Owner::Handler>& kept = owner().handlers;
    if (kept.size() == kept.capacity()) {
        owner().forget_ended_handlers();
        kept.reserve(2 * kept.size() + 1);
    }
    kept.push_back({std::make_shared<Connection>(std::move(connection)), function});
    if (const std::optional<std::string> file = running_file()) {
        handlers_by_file_[*file].push_back(kept.back().connection);
    }
    return kept.back().connection;
}

void Runtime::note_file_run(lua_State* lua, const std::string& module, int index) {
    const RunningFile& file = running_files_.back();
    Marking marking(lua, file.since, true);
    marking.add_root(index);
    marking.add_new_globals(file.globals);
    file_runs.edit().push_back(
        {file.path, module, std::make_shared<const std::vector<Mark>>(std::move(marking.marks)), file.read});
}

void Runtime::note_read(std::string_view bytes) {
    if (is_running_a_file()) {
        running_files_.back().read = 31 * running_files_.back().read + digest_of_name(bytes);
    }
}

void Runtime::enter_file(lua_State* lua, const std::string& file) {
    for (const auto& connection : std::exchange(handlers_by_file_[file], {})) {
        connection->disconnect();
    }
    running_files_.push_back({file, vm.owner.get(), vm.interpreter.next_serial(), mark_globals(lua)});
}

std::optional<std::string> Runtime::running_file() const {
    // An object that the file spawns starts things for itself.
    const bool own = !running_files_.empty() && running_files_.back().owner == vm.owner.get();
    return own && host.assets().watching() ? std::optional(running_files_.back().path) : std::nullopt;
}

void Runtime::print(std::string_view text, detail::Stream stream) const {
    detail::EngineState::of(host.engine()).transcript->print(text, stream);
}

bool Runtime::is_out_of_time(bool another_hundredth) {
    detail::EngineState& engine = detail::EngineState::of(host.engine());
    const Nanoseconds now = engine.real_clock.now();
    const std::chrono::duration<double, std::milli> budget(engine.config.job_budget_ms.get());
    work_began_ = work_began_.value_or(now);
    // A run in lockstep must be the same each time.
    return engine.journal->exchanged(detail::Topic::out_of_time,
                                     engine.lockstep ? another_hundredth : now - *work_began_ >= budget);
}

void Runtime::begin_cycle() {
    work_began_.reset();
    vm.census.forget_the_gone();
    collect_scenes();
    std::vector<std::string> lines =
        host.engine().rerunning() ? std::vector<std::string>() : std::exchange(typed_lines, {});
    detail::EngineState::of(host.engine()).journal->exchange(detail::Topic::console, lines);
    for (const std::string& line : lines) {
        run_typed_line(*this, line);
    }
}

void Runtime::note_machine_reading() const {
    detail::EngineState::of(host.engine()).journal->machine_was_read = true;
}

void Runtime::collect_scenes() {
    std::vector<Scene> unused;
    if (scenes.changed()) {
        forget_ended_handlers();
        vm.enter(main_owner, [&](lua_State* lua) { unused = scenes.take_unused(lua); });
    }
    std::ranges::for_each(unused, end_scene);
}

void Runtime::push_helper(lua_State* lua, const char* name) const {
    helpers_.push(lua);
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
}

void Runtime::push_chunk(lua_State* lua, const std::string& path) {
    const auto decode = [path](std::string_view text, const std::string&) {
        check_syntax(text, path);
        return Source{std::string(text)};
    };
    const Resource<Source> source = host.assets().load<Source>(path, "script", decode);
    vm.function_names.note_source(path, source);
    compile(lua, source->text, path);
}

std::pair<std::string, Ref> Runtime::script(const std::string& path) {
    const std::string file = scripts_.contains(path) ? path : as_on_disk(host.assets().mounts(), path);
    if (!scripts_.contains(file)) {
        vm.enter(main_owner, [&](lua_State* inner) {
            push_helper(inner, "run_script");
            push(inner, file);
            lua_call(inner, 1, 1);
            scripts_[file] = Ref(inner, -1);
        });
    }
    return {file, scripts_.contains(file) ? scripts_[file] : Ref()};
}

void Runtime::halt(const std::string& report) {
    if (!std::exchange(vm.halted, true)) {
        was_paused_ = host.engine().paused();
        host.engine().set_paused(true);
        detail::EngineState::of(host.engine()).objects->held = true;
    }
    report_.remove();
    report_ = host.ui().add_dialog({.title = "Script error", .cancellable = false},
                                   {.pin = {0.5F, 0.5F}, .z_order = 1'000'000});
    std::string text(detail::first_characters(report, 4000));
    std::ranges::replace(text, '\t', ' ');
    report_.add_label({.text = text, .scale = 0.85F, .color = Color::rgb(0xFFB4A8)});
    report_.add_label({.text = "The game goes on when the file is saved.", .scale = 0.85F});
}

void Runtime::resume() {
    if (std::exchange(vm.halted, false)) {
        host.engine().set_paused(was_paused_);
        detail::EngineState::of(host.engine()).objects->held = false;
        report_.remove();
    }
}

void Runtime::reload(const std::string& path) {
    broken_.erase(path);
    reloading.emit(path);
    if (!started_) {
        // Half a start-up is no state to keep.
        host.engine().reboot(host.engine().arguments());
        return;
    }
    resume();
    bool is_module = false;
    vm.enter(main_owner, [&](lua_State* lua) {
        const auto script = scripts_.find(path);
        push_helper(lua, script != scripts_.end() ? "run_script" : "reload_module");
        push(lua, path);
        push(lua, script != scripts_.end() ? script->second : Ref());
        lua_call(lua, 2, 1);
        is_module = script == scripts_.end() && lua_toboolean(lua, -1) != 0;
    });
    // By their numbers, as one may make and end others.
    for (auto next = components.begin(); next != components.end();) {
        const std::uint64_t number = next->first;
        next->second->after_reload(is_module || next->second->path() == path);
        next = components.upper_bound(number);
    }
    if (!broken_.empty() && !vm.halted) {
        halt(*broken_.begin() + " still does not compile");
    }
}

}  // namespace tethys::script
