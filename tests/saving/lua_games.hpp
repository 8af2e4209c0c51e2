#pragma once

#include <tethys/script/script_host.hpp>
#include <tethys/testing/driver.hpp>

#include "script/project.hpp"
#include "script/runtime.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {

/// One start of a Lua game.
struct LuaGame : testing::Driven<ScriptHost> {
    using Driven::Driven;

    /// Runs `code` for the main script, whose `self` it has as `main`, and gives what it returns, with spaces
    /// between.
    std::string run(const std::string& code) const {
        script::Runtime& runtime = script::ProjectState::runtime_of(**this);
        std::string result;
        runtime.vm.enter(runtime.main_owner, [&](lua_State* lua) {
            const int top = lua_gettop(lua);
            script::compile(lua, "local main = objects.main():find('main'):script() " + code, "test");
            lua_call(lua, 0, LUA_MULTRET);
            for (int index = top + 1, last = lua_gettop(lua); index <= last; ++index) {
                result += std::string(index > top + 1 ? " " : "") + luaL_tolstring(lua, index, nullptr);
            }
        });
        return result;
    }

    std::string get(const std::string& values) const { return run("return " + values); }
    void save(const std::string& name = "slot") const { run("saves.save_game('" + name + "')"); }
    void load(const std::string& name = "slot") const { run("saves.load_game('" + name + "')"); }
};

/// All starts of a test share the game's folder and the player's.
class LuaGames : public ::testing::Test {
protected:
    LuaGames() {
        write("tethys.json", R"({"name": "saved", "width": 64, "height": 48})");
        Bitmap({32, 16}, colors::white).save_png(folder.path("game/tiles.png"));
    }

    void write(const std::string& file, const std::string& text) const { folder.write("game/" + file, text); }

    /// A map of 8 by 8 cells, with a floor, and those objects in the layer "actors".
    void write_map(const std::string& file, const std::string& objects) const {
        std::string cells;
        for (int cell = 0; cell < 64; ++cell) {
            cells += std::string(cell > 0 ? "," : "") + (cell < 56 ? "0" : "1");
        }
        write(
            file,
            R"(<map version="1.8" orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16">
            <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="2" columns="2">
            <image source="tiles.png" width="32" height="16"/>
            <tile id="0"><objectgroup><object id="1" width="16" height="16"/></objectgroup></tile></tileset>
            <layer id="1" name="ground" width="8" height="8"><data encoding="csv">)" +
                cells + R"(</data></layer><objectgroup id="2" name="actors">)" + objects +
                "</objectgroup></map>");
    }

    std::unique_ptr<LuaGame> start(std::vector<std::string> arguments = {}) const {
        return std::make_unique<LuaGame>(testing::Options{.folders = {folder.path("game")},
                                                          .arguments = std::move(arguments),
                                                          .user_folder = folder.path("user")});
    }

    /// After each of some stretches, a new start loads a save, and must go on as the first does.
    void expect_saves_to_hold(int stretches = 4, int frames = 17) const {
        const auto game = start();
        for (int stretch = 0; stretch < stretches; ++stretch) {
            game->advance_frames(frames);
            game->expect_same_after_load(*start({"fresh"}), Seconds(0.5));
        }
    }

    ScratchFolder folder;
};

}  // namespace tethys::test
