#include <filesystem>

#include "assets/files.hpp"
#include "core/text.hpp"
#include "engine/engine_state.hpp"
#include "host/game_origin.hpp"
#include "host/online/request.hpp"
#include "script/project.hpp"
#include "script/runtime.hpp"

namespace tethys {

namespace fs = std::filesystem;

ScriptHost::ScriptHost(std::shared_ptr<script::ProjectState> project)
    : project_(project ? std::move(project) : std::make_shared<script::ProjectState>()) {}

ScriptHost::~ScriptHost() = default;

void ScriptHost::on_initializing() {
    // From a folder too, so that a game which runs will also run when it is packed.
    assets().mounts().confine();
    for (const script::ProjectState::Mount& pack : project_->packs) {
        assets().mounts().mount(pack.file, pack.priority);
    }
}

void ScriptHost::on_engine_initialized() {
    if (const auto& online = detail::EngineState::of(engine()).online; online && project_->is_local_side) {
        online->packs.clear();
        for (const script::ProjectState::Mount& pack : project_->packs) {
            online->packs.emplace_back(pack.file, pack.priority);
        }
    }
    if (project_->is_local_side && !assets().mounts().find("local.lua")) {
        return;
    }
    runtime_ = std::make_unique<script::Runtime>(*this, project_, project_->for_tests);
    runtime_->start();
}

std::unique_ptr<GameHost> script::ProjectState::make_local_side() const {
    return std::make_unique<ScriptHost>(std::make_shared<ProjectState>(
        ProjectState{.path = path, .packs = packs, .tools = tools, .is_local_side = true}));
}

int guard_lua_call(lua_State* lua, const std::function<int()>& body) { return script::guarded(lua, body); }

int run_script_project(App& app, const std::string& project, LaunchOptions options) {
    return script::run_with_tools(app, project, std::move(options), {});
}

int script::run_with_tools(App& app, const std::string& project, LaunchOptions options,
                           std::vector<ProjectState::ToolMaker> tools) {
    fs::path path = detail::to_path(project);
    if (detail::to_lower(detail::to_text(path.filename())) == "main.lua") {
        path = path.has_parent_path() ? path.parent_path() : ".";
    }
    const auto shared = std::make_shared<script::ProjectState>(
        script::ProjectState{detail::to_text(path), {}, false, std::move(tools)});
    options.host.folders = {shared->path};
    try {
        options.host.origin = std::make_shared<detail::GameOrigin>(detail::GameOrigin::of(shared->path));
    } catch (const Error&) {
        // The app reports it, as it does every failure.
        return app.run(std::move(options),
                       [failure = std::current_exception()]() -> std::unique_ptr<GameHost> {
                           std::rethrow_exception(failure);
                       });
    }
    if (options.host.name == HostOptions{}.name) {
        options.host.name = options.host.origin->name;
    }
    app.set_local_side([shared] { return shared->make_local_side(); });
    return app.run(std::move(options), [&] { return std::make_unique<ScriptHost>(shared); });
}

}  // namespace tethys
