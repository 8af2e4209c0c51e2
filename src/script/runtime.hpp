#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include <tethys/script/script_host.hpp>
#include <tethys/widgets/profiler_widget.hpp>

#include "script/vm.hpp"

namespace tethys::testing {
class Driver;
}

namespace tethys::script {

class ScriptComponent;

/// The text of a file that compiles.
struct Source {
    std::string text;
};

/// What a script has given the profiler.
struct ScriptTelemetry {
    CollectionRequest request;
    std::map<std::string, TelemetrySource, std::less<>> sources;
    std::unique_ptr<ProfilerWidget> overlay;
};

/// One game's Lua: its state, its files, and what happens when they fail or change.
class Runtime {
public:
    Runtime(GameHost& game, std::shared_ptr<ProjectState> shared, bool for_tests);
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;
    ~Runtime();

    /// Runs `render.lua`, if there is one, and `main.lua`.
    void start();

    /// Whose code is running; the main script's if that one has ended.
    Owner& owner();
    /// Until its owner ends.
    std::shared_ptr<Connection> keep(Connection connection);
    /// Lets a scene that Lua holds end only between two cycles, and not in the collector.
    void hold(const Scene& scene);

    /// The script at `path` as it is spelt on disk, and its callbacks. It is run the first time.
    std::pair<std::string, Ref> script(const std::string& path);
    /// Pushes a function of modules.lua or tasks.lua.
    void push_helper(lua_State* lua, const char* name) const;
    /// Pushes the chunk of a file of the mounts.
    void push_chunk(lua_State* lua, const std::string& path);

    GameHost& host;
    const std::shared_ptr<ProjectState> project;
    /// That of the main script, which is made before it.
    const std::shared_ptr<Owner> main_owner = std::make_shared<Owner>();
    /// By when they were made.
    std::map<std::uint64_t, ScriptComponent*> components;
    ScriptTelemetry telemetry;
    Vm vm{*this};

private:
    void open(lua_State* lua, bool for_tests);
    void run_built_in(lua_State* lua, std::string_view text);
    void collect_scenes();

    void halt(const std::string& report);
    void resume();
    void reload(const std::string& path);

    Ref debug_;
    Ref helpers_;
    /// Both by the path in the mounts, as it is spelt on disk.
    std::map<std::string, Resource<Source>> sources_;
    std::map<std::string, Ref> scripts_;

    std::vector<Scene> scenes_;
    bool scenes_changed_ = false;

    bool started_ = false;
    bool was_paused_ = false;
    /// Files whose last save did not compile.
    std::set<std::string> broken_;
    Dialog report_;
    std::vector<Connection> connections_;
};

}  // namespace tethys::script
