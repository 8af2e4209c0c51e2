#include "draw/texture.hpp"
#include "saving/lua_games.hpp"

namespace tethys::test {
namespace {

using ::testing::HasSubstr;
using SavedScripts = LuaGames;

TEST_F(SavedScripts, TablesComeBackWithTheirCyclesClassesAndSharing) {
    write("stack.lua",
          "local Stack = {} Stack.__index = Stack function Stack:top() return self[#self] end return Stack");
    write("main.lua", R"(
        local Stack = require("stack")
        function fill(self)
            local shared = setmetatable({ 1, 2.5, "x\0y", math.mininteger, math.huge }, Stack)
            self.one, self.other, shared.owner = shared, { [shared] = true, [false] = 0 }, self
        end)");
    const auto first = start();
    first->run("fill(main)");
    first->save();

    const auto second = start();
    second->load();

    EXPECT_EQ(second->get("main.one:top(), main.other[main.one], main.other[false], main.one.owner == main, "
                          "#main.one[3], math.type(main.one[1]), main.one[4] == math.mininteger, "
                          "getmetatable(main.one) == require('stack')"),
              "inf true 0 true 3 integer true true");
}

TEST_F(SavedScripts, PartsComeBackIntoWhatTheMainScriptHasMade) {
    write("main.lua", R"(
        function init(self)
            self.layer, self.camera = screen.scene():add_layer({}), screen.view():camera()
            self.sprite = self.layer:add_sprite({ image = assets.image("tiles.png") })
        end)");
    const auto game = start();
    game->run(
        "main.layer:set_cell_tint(1, 1, '#ff0000') main.camera:set_rotation(90) "
        "saves.save('p', {}, { parts = { 'sprites', 'tiles', 'cameras' } }) "
        "main.sprite:set_position(9, 9) main.layer:set_cell_tint(1, 1, '#00ff00') "
        "main.layer:set_cell_tint(2, 1, '#00ff00') main.camera:set_rotation(0)");

    game->run("saves.load('p', { 'sprites', 'tiles', 'cameras' })");

    EXPECT_EQ(game->get("#main.layer:sprites(), (main.sprite:position()), main.camera:rotation()"),
              "1 0.0 90.0");
    EXPECT_EQ(game->get("main.layer:cell_tint(1, 1), main.layer:cell_tint(2, 1)"), "#ff0000 #ffffff");
}

TEST_F(SavedScripts, APictureFromAFileComesBackAsItWasPainted) {
    write("main.lua", R"(
        function init(self)
            screen.scene():add_layer({}):add_sprite({ image = assets.image("tiles.png") })
        end
        function paint(color) assets.image("tiles.png"):update(0, 0, assets.new_bitmap(1, 1, color)) end)");
    const auto corner = [](const LuaGame& game) {
        const Image image = Image::load(game->assets(), "tiles.png");
        return detail::ImageAccess::texture(image)->pixels().get(0, 0);
    };
    const auto first = start();
    first->save("whole");
    first->run("paint('#ff0000')");
    first->save("painted");

    const auto second = start();
    second->load("painted");
    EXPECT_EQ(corner(*second), Color(255, 0, 0));
    second->load("whole");
    EXPECT_EQ(corner(*second), colors::white);
}

TEST_F(SavedScripts, GlobalsAndTheVariablesOfFilesComeBack) {
    write("bag.lua",
          "local bag = { items = {} } local count = 0 function bag.add(item) count = count + 1 "
          "bag.items[count] = item return count end return bag");
    write("main.lua",
          "local steps = 0 score = 0 function fixed_update() steps = steps + 1 end function steps_so_far() "
          "return steps end");
    const auto first = start();
    first->advance_frames(7);
    first->run("score, extra = 12, { 'new' } require('bag').add('rope')");
    first->save();

    const auto second = start();
    second->run("junk = true");
    second->load();

    EXPECT_EQ(
        second->get(
            "steps_so_far(), score, extra[1], junk, require('bag').add('key'), require('bag').items[1]"),
        "7 12 new nil 2 rope");
}

TEST_F(SavedScripts, ClosuresThatPlayHasMadeShareTheirVariablesAgain) {
    write("main.lua",
          "function make(self) local n = 5 self.add = function() n = n + 1 end self.read = function() return "
          "n, math.floor end end");
    const auto first = start();
    first->run("make(main) main.add()");
    first->save();

    const auto second = start();
    second->load();

    EXPECT_EQ(second->run("main.add() local n, floor = main.read() return n, floor == math.floor"), "7 true");
}

TEST_F(SavedScripts, AChoiceAmongTheTablesOfAFileChangesNoneOfThem) {
    write("main.lua",
          "STATES = { idle = { speed = 0 }, run = { speed = 9 } } function init(self) self.state = "
          "STATES[sys.args()[1]] end");
    start({"run"})->save();

    const auto second = start({"idle"});
    second->load();

    EXPECT_EQ(second->get("main.state == STATES.run, STATES.idle.speed, STATES.run.speed"), "true 0 9");
}

TEST_F(SavedScripts, TimersTweensAndSequencesGoOnFromWhereTheyWere) {
    write("main.lua", R"(
        function init(self)
            self.log, self.x, self.y = {}, 0, 0
            timer.every(0.23, "tick", { message = { by = 2 } })
            timer.every(0.31, function() self.log[#self.log + 1] = sys.step_count() end)
        end
        function on_message(self, id, message)
            self.log[#self.log + 1] = id
            if id == "tick" then
                self.moving = tween.fields(self, { x = self.x + message.by }, 0.2, { easing = "out_quad", on_complete = "moved" })
                local from = self.y
                tween.sequence({ 0.05, "half", { together = { 0.1, { from = from, to = from + 1, seconds = 0.15, set = function(y) self.y = y end } } } },
                    { times = 2, on_complete = "done" })
            end
        end)");

    expect_saves_to_hold(6, 13);
}

TEST_F(SavedScripts, EachKindOfHandleComesBack) {
    write_map("room.tmx", "");
    write("main.lua", R"(
        function fixed_update(self)
            if sys.step_count() == 3 then
                local scene = assets.map("room.tmx")
                screen.set_scene(scene)
                local layer, image = scene:layer("actors"), assets.image("tiles.png")
                local sprite = layer:add_sprite({ image = image })
                self.all = {
                    scene = scene, layer = layer, image = image, sprite = sprite, animator = sprite:animator(), object = self.object,
                    collection = objects.main(), drawings = layer:drawings(), text = layer:drawings():add_text({ text = "a" }),
                    light = screen.view():drawings():add_light({}), view = screen.view(), camera = screen.camera(), effects = layer:effects(),
                    shaking = screen.view():effects(), group = audio.group("music"), master = audio.master(), pad = input.gamepad(2),
                    body = scene:add_body({ shapes = { { radius = 3 } } }), gone = layer:add_sprite({}),
                }
                self.all.gone:remove()
            end
        end)");
    const auto first = start();
    first->advance_frames(5);
    first->save();

    const auto second = start();
    second->load();

    EXPECT_EQ(second->run(R"(local all, layer = main.all, screen.scene():layer("actors")
        return all.scene == screen.scene(), all.layer == layer, all.image == all.sprite:image(), all.sprite == layer:sprites()[1],
            all.animator == all.sprite:animator(), all.object == main.object, all.collection == objects.main(), all.drawings == layer:drawings(),
            all.text:text(), all.light:exists(), all.view == screen.view(), all.camera == screen.camera(), all.effects == layer:effects(),
            all.shaking == screen.view():effects(), all.group == audio.group("music"), all.master == audio.master(),
            all.pad == input.gamepad(2), all.body:exists(), all.gone:exists())"),
              "true true true true true true true true a true true true true true true true true true false");
}

TEST_F(SavedScripts, HandlesAsKeysKeepTheirOrder) {
    write("main.lua", R"(
        function init(self) self.layer, self.set, self.sum = screen.scene():add_layer(), {}, 0 end
        function fixed_update(self)
            self.set[self.layer:add_sprite({ position = { math.random(50), 0 } })] = true
            for sprite in pairs(self.set) do
                self.sum = (self.sum * 3 + sprite:position()) % 1000
                if math.random() < 0.1 then self.set[sprite] = sprite:remove() end
            end
        end)");

    expect_saves_to_hold();
}

TEST_F(SavedScripts, AHandlerThatPlayHasConnectedIsConnectedAgain) {
    write("main.lua", R"(
        function init(self) self.layer, self.hits = screen.scene():add_layer(), 0 end
        function fixed_update(self)
            if sys.step_count() % 10 == 1 then
                local wall = self.layer:add_sprite({ position = { 30, 20 * sys.step_count() }, collider = { size = { 8, 8 } } })
                local shot = self.layer:add_sprite({ position = { 0, 20 * sys.step_count() }, collider = { size = { 2, 2 } } })
                shot:set_velocity(80, 0)
                self.last = shot:on_collision_entered(function() self.hits = self.hits + 1 shot:remove() wall:remove() end)
            end
        end)");
    const auto game = start();
    game->advance_frames(35);

    game->expect_same_after_load(*start(), Seconds(1.0));

    EXPECT_GT(std::stoi(game->get("main.hits")), 3);
}

TEST_F(SavedScripts, AWaitingMessageIsDeliveredWithItsHandles) {
    write(
        "main.lua",
        "function on_message(self, id, message) self.got = message.sprite:exists() and message.deep[1] end");
    const auto first = start();
    first->run(
        "msg.post('main', 'hello', { sprite = screen.scene():add_layer():add_sprite({}), deep = { 'word' } "
        "})");
    first->save();

    const auto second = start();
    second->load();
    second->advance_frames(1);

    EXPECT_EQ(second->get("main.got"), "word");
}

TEST_F(SavedScripts, WidgetsThatInitHasMadeStayWithTheirScript) {
    write("main.lua", R"(
        function init(self)
            local label, count = ui.add_label({}), 0
            self.button = ui.add_button({ text = "Go", on_click = function() count = count + 100 end })
            timer.every(0.1, function() count = count + 1 label:set_text(tostring(count)) self.shown = label:text() end)
        end)");
    const auto first = start();
    first->advance(Seconds(0.55));
    first->save();

    const auto second = start();
    second->load();
    second->click_on("Go");
    second->advance(Seconds(0.05));

    EXPECT_EQ(second->get("main.shown, main.button:exists()"), "106 true");
}

TEST_F(SavedScripts, TheTestOfASaveNamesATaskWithItsLine) {
    write("main.lua",
          "function fixed_update(self)\n if sys.step_count() == 2 then\n task.start(function() task.wait(1) "
          "self.done = true end) end end");
    const auto game = start();
    game->advance_frames(5);

    EXPECT_THAT(
        message_of(ErrorCode::check_failed, [&] { game->expect_same_after_load(*start(), Seconds(1.0)); }),
        ::testing::AllOf(HasSubstr("the save of step 5"), HasSubstr("(timers and tasks)"),
                         HasSubstr("main.lua:3: a save does not have this task")));
}

TEST_F(SavedScripts, ATaskOfInitThatWaitsInALoopKeepsItsTime) {
    write("main.lua",
          "function init(self) self.n = 0 task.start(function() while true do task.wait(1) self.n = self.n + "
          "1 end end) end");
    const auto first = start();
    first->advance(Seconds(2.75));
    first->save();

    const auto second = start();
    second->load();
    second->advance(Seconds(0.3));

    EXPECT_EQ(second->get("main.n"), "3");
}

/// Three objects add to one list in each part of a cycle. The second saves in one of those, at step 10.
TEST_F(SavedScripts, ALoadDoesTheRestOfTheCycleInWhichTheGameWasSaved) {
    write("actor.lua", R"(
        local function note(self, what)
            notes[#notes + 1] = what .. self.object:id() .. sys.step_count()
            if sys.args()[1] == what and self.object:id() == "b" and sys.step_count() == 10 then saves.save_game("slot") end
        end
        function init(self)
            timer.every(1 / 60, function() note(self, "timer") end)
            timer.every(1 / 60, function() notes[#notes + 1] = "later" end)
        end
        function fixed_update(self) msg.post(".", "go") note(self, "step") end
        function on_message(self) note(self, "message") end
        function update(self) note(self, "update") end)");
    write("main.lua", R"(
        function init()
            notes = {}
            objects.define("actor", { script = "actor.lua" })
            for _, id in ipairs({ "a", "b", "c" }) do objects.spawn("actor", { id = id }) end
            if sys.args()[1] == "load" then saves.load_game("slot") end
        end)");
    for (const char* const place : {"timer", "step", "message", "update"}) {
        const auto first = start({place});
        first->advance_frames(13);

        const auto second = start({"load"});
        second->advance_frames(3);

        EXPECT_EQ(second->get("table.concat(notes, ' ', 120)"), first->get("table.concat(notes, ' ', 120)"))
            << place;
    }
}

TEST_F(SavedScripts, TheKeyThatLoadsDoesSoOnce) {
    write("main.lua", R"(
        function on_load() loads = (loads or 0) + 1 end
        function update() if keyboard.pressed("f5") then saves.save_game("slot") end end
        function fixed_update() if keyboard.pressed("f9") then saves.load_game("slot") end end)");
    const auto game = start();
    game->press(Key::f5);
    game->advance_frames(30);

    game->press(Key::f9);
    game->advance_frames(10);

    EXPECT_EQ(game->get("loads, sys.step_count()"), "1 12");
}

TEST_F(SavedScripts, AnInitThatMakesMoreByChanceAddsNothingToALoad) {
    write("main.lua", R"(
        function init(self)
            self.layer = screen.scene():add_layer()
            for _ = 1, #sys.args() + 1 do self.layer:add_sprite({}) end
            if sys.args()[1] then timer.after(0.1, function() self.rung = true end) end
        end)");
    start()->save();
    const auto second = start({"lucky"});

    second->load();
    second->advance(Seconds(0.5));

    EXPECT_EQ(second->get("#main.layer:sprites(), main.rung"), "1 nil");
}

TEST_F(SavedScripts, AGameIsSavedOnItsWayOut) {
    write("main.lua",
          "function init(self) sys.on_ending(function() saves.save_game('slot') end) end function "
          "fixed_update(self) self.n = (self.n or 0) + 1 end");
    start()->advance_frames(9);
    const auto second = start();

    second->load();
    second->advance_frames(1);

    EXPECT_EQ(second->get("main.n"), "10");
}

TEST_F(SavedScripts, NoSaveIsWrittenOnceTheObjectsAreEnding) {
    write("main.lua",
          "function final() saves.save('told', { cause = tostring(select(2, pcall(saves.save_game, 'slot'))) "
          "}) end");
    start()->advance_frames(1);

    const auto second = start();

    EXPECT_EQ(second->get("saves.exists('slot')"), "false");
    EXPECT_THAT(second->get("saves.load('told').cause"), HasSubstr("use sys.on_ending"));
}

TEST_F(SavedScripts, ATimerThatNeverEndsIsSaved) {
    write("main.lua", "function init(self) self.timer = timer.after(1e30, print) end");

    expect_saves_to_hold(1);
}

TEST_F(SavedScripts, TheTestOfASavePassesInAPause) {
    write("main.lua",
          "function fixed_update(self) self.n = (self.n or 0) + 1 if self.n == 5 then sys.set_paused(true) "
          "end end");

    expect_saves_to_hold(1);
}

class FailingLoad : public LuaGames {
protected:
    FailingLoad() {
        write("bomb.lua", "function init() assert(not sys.args()[1], 'no fuse') end");
        write("main.lua",
              "function init(self) objects.define('bomb', { script = 'bomb.lua' }) self.gold, self.layer = "
              "1, screen.scene():add_layer() end");
        write_map("room.tmx", "");
        const auto first = start();
        first->run("main.gold = 100 objects.spawn('bomb', { id = 'bomb' })");
        first->save();
        game = start({"fails"});
    }

    std::string load() const { return game->get("select(2, pcall(saves.load_game, 'slot'))"); }

    std::unique_ptr<LuaGame> game;
};

TEST_F(FailingLoad, ItNamesTheObjectWhoseInitRanAgain) {
    EXPECT_THAT(load(), ::testing::AllOf(HasSubstr("the init of \"bomb\""), HasSubstr("no fuse")));
}

TEST_F(FailingLoad, ItIsUndoneInAGameThatCouldNotBeSaved) {
    game->run("main.far = main.layer:add_sprite({ position = { 3e38, 0 } }) main.far:set_velocity(3e38, 0)");
    game->advance_frames(60);
    ASSERT_EQ(game->get("(pcall(saves.save_game, 'other'))"), "false");

    EXPECT_THAT(load(), HasSubstr("no fuse"));

    EXPECT_EQ(game->get("main.gold, main.far:exists()"), "1 true");
}

TEST_F(FailingLoad, ACollectionThatIsBeingLoadedStillArrives) {
    game->run("objects.load_collection('room', 'room.tmx', function() main.arrived = true end)");

    EXPECT_THAT(load(), HasSubstr("no fuse"));
    game->advance_frames(3);

    EXPECT_EQ(game->get("main.arrived"), "true");
}

}  // namespace
}  // namespace tethys::test
