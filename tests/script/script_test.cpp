#include <thread>

#include <lua.hpp>

#include <tethys/script/script_host.hpp>
#include <tethys/testing/driver.hpp>

#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

TEST(Lua, AGuardedFunctionOfAnExtensionRaisesItsExceptionAsAnError) {
    const std::unique_ptr<lua_State, decltype(&lua_close)> state(luaL_newstate(), lua_close);
    lua_pushcfunction(state.get(), [](lua_State* lua) {
        return guard_lua_call(lua, []() -> int { throw Error(ErrorCode::not_found, "sold out"); });
    });

    ASSERT_EQ(lua_pcall(state.get(), 0, 0, 0), LUA_ERRRUN);
    EXPECT_STREQ(lua_tostring(state.get(), -1), "sold out");
}

class Scripted : public ::testing::Test {
protected:
    struct Game final : ScriptHost {
        explicit Game(bool watched) : watches(watched) {}

        void on_initializing() override {
            ScriptHost::on_initializing();
            engine().log().set_level(LogLevel::off);
            if (watches) {
                assets().watch();
            }
        }

        bool watches;
    };

    void start(std::string_view main, bool watched = false) {
        game.reset();
        folder.write("main.lua", main);
        game = std::make_unique<testing::Driver>(
            std::make_unique<Game>(watched),
            testing::Options{.folders = {folder.path()}, .size = Size{64, 64}});
    }

    std::string failure_of(std::string_view main) {
        return message_of(ErrorCode::script, [&] {
            start(main);
            game->advance_frames(3);
        });
    }

    void save(const std::string& name, std::string_view text) {
        bool heard = false;
        Assets& assets = game->host().assets();
        const std::array listening{assets.reloaded.connect([&] { heard = true; }),
                                   assets.reload_failed.connect([&] { heard = true; })};
        const auto later = std::filesystem::file_time_type::clock::now() + 1s * ++saves;
        folder.write(name, text);
        std::filesystem::last_write_time(folder.on_disk(name), later);
        while (!heard) {
            game->advance_frames(1);
            std::this_thread::sleep_for(2ms);
        }
        game->advance_frames(2);
    }

    /// Scripts tell the test things through a save.
    std::string told() const { return game->host().saves().data().get_or<std::string>("text", ""); }
    bool halted() const { return game->host().engine().paused() && game->host().ui().covers({1, 1}); }

    int saves = 0;
    ScratchFolder folder;
    std::unique_ptr<testing::Driver> game;
};

TEST_F(Scripted, AnErrorHasFileLineAndTraceback) {
    folder.write("Zoë/tools.lua",
                 "\xEF\xBB\xBFlocal M = {}\r\nfunction M.fail()\r\n error('oops')\r\nend\r\nreturn M");
    EXPECT_EQ(failure_of("function update()\n\n require('zoë.TOOLS').fail()\nend"),
              "Zoë/tools.lua:3: oops\nstack traceback:\n\t[C]: in function 'error'\n\tZoë/tools.lua:3: in "
              "function 'zoë.TOOLS.fail'\n\tmain.lua:3: in function <main.lua:1>");
}

TEST_F(Scripted, AGuardOnTheGlobalsSeesTheScriptThatAssigns) {
    EXPECT_THAT(
        failure_of("setmetatable(_G, { __newindex = function(_, name) error(name, 2) end })\ngold = 1"),
        ::testing::StartsWith("main.lua:2: gold"));
}

TEST_F(Scripted, EachKindOfMistakeIsNamedAtItsLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"x = = 1", "unexpected symbol"},
        {"screen.camera():set_position(1)",
         "set_position: argument 2 (y): expected a finite number, got no value"},
        {"screen.camera():set_zoom(0/0)", "set_zoom: argument 1 (zoom): expected a finite number"},
        {"screen.camera().zoom()", "zoom must be called with a colon"},
        {"screen.scene():add_layer({grid = {cell_size = {1, 'x'}}})",
         "add_layer: argument 1 (options): grid: cell_size: height: expected a whole number"},
        {"screen.scene():add_layer({sorting = 'y'})",
         "add_layer: argument 1 (options): sorting: \"y\" is none of: none by_foot"},
        {"screen.scene():layer('absent')", "layer: "},
        {"assets.read('../main.lua')", "read: ../main.lua: leads out"},
        {"require('absent')", "module 'absent' not found"},
        {"timer.after('soon', print)", "after: argument 1 (seconds): expected a time"},
        {"objects.load_collection('a', 'absent.tmx')", "load_collection: absent.tmx: there is no such file"},
        {"task.wait(1)", "wait: only a task can wait"},
        {"msg.post('.', 'id', {print})", "post: argument 3 (message): [1]: a message cannot hold a function"},
        {"local t = {} t.t = t saves.save('s', t)", "save: argument 2 (data)"},
        {"timer.after(0, function() error('late') end)", "late"},
        {"task.start(function() task.wait() error('in a task') end)", "in a task"},
        // With ever more arguments, or a sanitizer would not get there before the watchdog.
        {"local function f(...) return 1 + f(0, ...) end f()", "stack overflow"}};
    for (const auto& [code, cause] : cases) {
        EXPECT_THAT(failure_of("\n" + code), HasSubstr("main.lua:2: " + cause));
    }
    EXPECT_THAT(failure_of("error({})"), HasSubstr("a table was raised"));
    EXPECT_THAT(failure_of("\x1BLua"), HasSubstr("bytecode"));
    EXPECT_THAT(failure_of("local s = ('x'):rep(1 << 31 - 1)"), HasSubstr("not enough memory"));
    EXPECT_THAT(
        failure_of("local function f() screen.scene():on_sprite_created(f) target.draw(1, 1, f) end f()"),
        HasSubstr("48 deep"));
}

TEST_F(Scripted, AnEndlessLoopIsStoppedAtItsLineWhateverCatchesErrors) {
    EXPECT_THAT(failure_of("function update() while true do pcall(coroutine.wrap(function()\n while true do "
                           "end end)) end end"),
                ::testing::ContainsRegex("main.lua:.: stopped after 3 seconds"));
}

TEST_F(Scripted, TheWatchdogReachesWhereverAScriptCanSpin) {
    folder.write("tethys.json", R"({"watchdog_seconds": 0.01})");
    for (const std::string code :
         {"repeat until false", "local function f() return f() end f()",
          "for _ in collectgarbage, 'count' do end", "::a:: goto a",
          "xpcall(error, function() while true do end end) while true do end",
          "task.start(function() while true do end end)",
          "local _ = ('a'):rep(99):find(('a*'):rep(30) .. 'b')", "local _ = (''):rep(math.maxinteger)",
          "local s = ('a'):rep(1e7) s:find(s:sub(5e6) .. 'b', 1, true)", "table.move({}, 1, 1 << 62, 2)"}) {
        EXPECT_THAT(failure_of("\n" + code), HasSubstr("main.lua:2: stopped after")) << code;
    }
}

TEST_F(Scripted, ASavedScriptKeepsItsStateAndAModuleItsTable) {
    folder.write("data.lua",
                 "local M = {speed = 1, coins = 0} function M.earn() M.coins = M.coins + 1 end return M");
    const std::string tell =
        "function update(self) saves.save('s', {text = table.concat({self.n, data.speed, data.coins}, ' ')}) "
        "end\n";
    start("local data = require('data') function init(self) self.n = 1 data.earn() end " + tell, true);

    save("main.lua",
         "local data = require('data') function on_reload(self) self.n = self.n + 1 data.earn() end " + tell);
    EXPECT_EQ(told(), "2 1 2");
    save("data.lua",
         "local M = {speed = 5, coins = 0} function M.earn() M.coins = M.coins + 10 end return M");
    EXPECT_EQ(told(), "3 5 12");
}

TEST_F(Scripted, UnderWatchAnErrorHaltsTheGameUntilItIsFixed) {
    const std::string begin = "function init(self) self.n = 7 end ";
    start(begin + "function fixed_update() error('oops') end", true);
    game->advance_frames(2);
    EXPECT_TRUE(halted());
    save("main.lua", begin + "function fixed_update(");
    EXPECT_TRUE(halted());
    save("main.lua", "function fixed_update(self) saves.save('s', {text = 'n' .. self.n}) end");
    EXPECT_FALSE(halted());
    EXPECT_EQ(told(), "n7");
}

TEST_F(Scripted, AModulesInnerTablesKeepTheirDataAndGetNewFunctions) {
    const auto module = [](const std::string& pay) {
        return "local Purse = {} Purse.__index = Purse local M = {Purse = Purse, state = {coins = 0}}"
               " local function add() M.state.coins = M.state.coins + " +
               pay +
               " end"
               " function Purse:earn() add() end function M.state.show() end return M";
    };
    folder.write("data.lua", module("1"));
    start(
        "local data = require('data') local purse = setmetatable({}, data.Purse) purse:earn()"
        " function on_reload() purse:earn() saves.save('s', {text = tostring(data.state.coins)}) end",
        true);
    save("data.lua", module("10"));
    EXPECT_EQ(told(), "11");
    save("data.lua", module("100"));
    EXPECT_EQ(told(), "111");
}

TEST_F(Scripted, AHaltedGameMissesNoMessageAndGoesOnOnceAMissingFileIsMade) {
    start(
        "function on_message(_, id) saves.save('s', {text = id}) end"
        " function update(self) if not self.sent then self.sent = true msg.post('.', 'kept') end "
        "require('later') end",
        true);
    game->advance_frames(3);
    EXPECT_TRUE(halted());
    save("later.lua", "");
    EXPECT_FALSE(halted());
    EXPECT_EQ(told(), "kept");
}

TEST_F(Scripted, UnderWatchAFailedStartRebootsOnceItIsFixed) {
    start("function init(", true);
    game->advance_frames(1);
    EXPECT_TRUE(halted());
    save("main.lua", "function init() end");
    EXPECT_TRUE(game->host().engine().exit_request().value_or(ExitRequest{}).reboot_arguments);
}

TEST_F(Scripted, TheRenderScriptChoosesWhatIsDrawnInWhichOrder) {
    folder.write("render.lua", R"(
        function on_message(self, _, message) self.layers = message end
        function render(self, canvas)
            kept = canvas
            canvas:draw_image(target.draw(64, 64, function(sheet) sheet:draw_view(screen.view(), {layers = self.layers}) end))
        end)");
    start(R"(
        local function fill(color) return screen.scene():add_layer({backdrop = {image = assets.new_image(64, 64, color)}}) end
        function init(self) self.red, self.blue = fill("#ff0000"), fill("#0000ff") end
        function update(self)
            if sys.step_count() == 2 then msg.post("@render", "order", {self.blue, self.red}) end
            if sys.step_count() == 4 then kept:rotate(1) end
        end)");
    game->advance_frames(1);
    EXPECT_EQ(game->screenshot().get(5, 5), Color::rgb(0x0000FF));
    game->advance_frames(2);
    EXPECT_EQ(game->screenshot().get(5, 5), Color::rgb(0xFF0000));
    EXPECT_ERROR(game->advance_frames(1), script, "only in the function that it was given to");
}

TEST_F(Scripted, AFileThatRunsAgainHasOnlyItsNewTimers) {
    const std::string main =
        "ticks = 0 timer.every(0.5, function() ticks = ticks + 1 end)"
        " function update() saves.save('s', {text = tostring(ticks)}) end";
    start(main, true);
    save("main.lua", main + " ");

    game->advance(1.1s);

    EXPECT_EQ(told(), "2");
}

}  // namespace
}  // namespace tethys::test
