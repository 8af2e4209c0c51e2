#pragma once

#include <tethys/script/script_host.hpp>
#include <tethys/testing/driven_match.hpp>

#include "host/online/match.hpp"
#include "script/project.hpp"
#include "script/runtime.hpp"
#include "support/errors.hpp"
#include "support/printing.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

/// A match of a Lua game that the test writes.
class LuaMatch : public ::testing::Test {
protected:
    LuaMatch() {
        write(
            "tethys.json",
            R"({"name": "shared", "width": 64, "height": 48, "actions": {"fire": ["space", "pad_south"]}})");
    }

    void write(const std::string& file, const std::string& text) const { folder.write("game/" + file, text); }

    testing::DrivenMatch& start(const std::string& main, const std::string& faults = "delay=100",
                                int players = 2) {
        write("main.lua", main);
        const std::string path = folder.path("game");
        options.players = players;
        options.faults = faults;
        options.make_side = [path] { return script::ProjectState{path}.make_local_side(); };
        options.machine.folders = {path};
        match_ =
            std::make_unique<testing::DrivenMatch>([] { return std::make_unique<ScriptHost>(); }, options);
        return *match_;
    }

    testing::DrivenMatch& match() const { return *match_; }
    testing::Driver& machine(int index) const { return match_->machine(index); }

    /// An expression, with the main script's `self` as `main`, in that machine's shared game or its own side.
    std::string shared(int index, const std::string& value) const {
        return evaluate(match_->game(index), value);
    }
    std::string local(int index, const std::string& value) const {
        return evaluate(machine(index).host(), value);
    }

    static std::string evaluate(const GameHost& host, const std::string& value) {
        script::Runtime& runtime = script::ProjectState::runtime_of(dynamic_cast<const ScriptHost&>(host));
        std::string result;
        runtime.vm.enter(runtime.main_owner, [&](lua_State* lua) {
            script::compile(lua, "local main = objects.main():find('main'):script() return " + value, "test");
            lua_call(lua, 0, 1);
            result = luaL_tolstring(lua, -1, nullptr);
        });
        return result;
    }

    void expect_one_state() const {
        match_->finish();
        for (int index = 1; index < options.players + options.spectators; ++index) {
            EXPECT_EQ(match_->game(index).engine().state_hash(), match_->game(0).engine().state_hash());
        }
    }

    ScratchFolder folder;
    testing::DrivenMatchOptions options;

private:
    std::unique_ptr<testing::DrivenMatch> match_;
};

}  // namespace tethys::test
