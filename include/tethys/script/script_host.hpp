// Games in Lua. Link to tethys::script. See docs/lua.md.

#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <tethys/host/app.hpp>

struct lua_State;  // NOLINT(readability-identifier-naming): Lua's name

namespace tethys {

namespace script {
class Runtime;
struct ProjectState;
}  // namespace script

struct ScriptModule {
    /// For `require`.
    std::string name{};
    /// As a `luaopen_` function of Lua 5.4's C++ build. No exception may leave it or the functions that it
    /// makes: see `guard_lua_call`.
    int (*open)(lua_State*) = nullptr;
};

/// For the body of a function that Lua calls: gives what `body` gives, and raises a `std::exception` from it
/// as an error in Lua.
int guard_lua_call(lua_State* lua, const std::function<int()>& body);

/// An extension that gives scripts modules of its own.
class ScriptExtension : public Extension {
public:
    /// Asked once for each engine, before any script runs.
    virtual std::vector<ScriptModule> modules() = 0;
};

/// The game that `main.lua` in its mounts describes. Derive from it to add C++ components or hooks.
class ScriptHost : public GameHost {
public:
    /// Games that are given the same `project` keep the packs that scripts have mounted through a reboot.
    explicit ScriptHost(std::shared_ptr<script::ProjectState> project = nullptr);
    ~ScriptHost() override;

protected:
    /// An override must call these two. The second runs the scripts' `init`.
    void on_initializing() override;
    void on_engine_initialized() override;

private:
    friend script::ProjectState;

    std::shared_ptr<script::ProjectState> project_;
    std::unique_ptr<script::Runtime> runtime_;
};

/// Runs the Lua game in a folder or a pack, as `tethys run` does, and gives the exit status.
int run_script_project(App& app, const std::string& project, LaunchOptions options = {});

}  // namespace tethys
