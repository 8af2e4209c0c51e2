// What each machine has of its own, and what leaves the game.

#include "assets/files.hpp"
#include "online/lua_match.hpp"

namespace tethys::test {
namespace {

using OwnSide = LuaMatch;

/// A red sprite and a blue one, far apart.
const std::string two_heroes = R"(
    function init(self)
        local layer = screen.scene():add_layer({ name = "all" })
        self.heroes = {}
        for number, color in ipairs({ "#ff0000", "#0000ff" }) do
            self.heroes[number] = layer:add_sprite({
                image = assets.new_image(8, 8, color), position = { 500 * number, 0 }, anchor = { 0.5, 0.5 } })
        end
        self.loop = { heroes = self.heroes, action = print, [true] = self.object }
        self.loop.again = self.loop
    end)";

Color middle_of(const testing::Driver& machine) { return machine.screenshot().get(32, 24); }

int white_column(const testing::Driver& machine) {
    const Bitmap frame = machine.screenshot();
    int x = 0;
    while (x < 63 && frame.get(x, 24) != colors::white) {
        ++x;
    }
    return x;
}

TEST_F(OwnSide, EachMachineFollowsItsOwnPlayer) {
    write("local.lua", "function update() net.follow((net.read('heroes') or {})[net.status().player]) end");
    start(two_heroes);
    machine(0).advance(1s);

    EXPECT_EQ(middle_of(machine(0)), Color::rgb(0xFF0000));
    EXPECT_EQ(middle_of(machine(1)), Color::rgb(0x0000FF));
    EXPECT_EQ(local(1, "screen.view():to_world(32, 24)"), "1000.0");
    expect_one_state();
}

TEST_F(OwnSide, TheStatusOfTheMatchOutlastsClearingTheWidgets) {
    const std::string is_shown = "ui.find_label('Waiting for players…') ~= nil";
    write("local.lua", "");
    start("");
    machine(0).advance(1s);
    match().set_connected(1, false);
    machine(0).run_until([&] { return local(0, is_shown) == "true"; }, 2s);

    machine(0).host().ui().clear();
    machine(0).advance_frames(2);

    EXPECT_EQ(local(0, is_shown), "true");
}

TEST_F(OwnSide, OneViewOfASplitScreenFillsTheWindow) {
    write("local.lua", "function update() net.show_view(net.status().player) end");
    start(two_heroes + R"(
        function fixed_update(self)
            if screen.view_count() == 1 then
                screen.view():set_area(0, 0, 0.5, 1)
                screen.add_view(0.5, 0, 0.5, 1):camera():follow(self.heroes[2])
                screen.camera():follow(self.heroes[1])
                screen.view():on_target_rect_changed(function() self.disturbed = true end)
            end
        end)");
    machine(0).advance(1s);

    EXPECT_EQ(middle_of(machine(0)), Color::rgb(0xFF0000));
    EXPECT_EQ(middle_of(machine(1)), Color::rgb(0x0000FF));
    expect_one_state();
    EXPECT_EQ(shared(0, "main.disturbed"), "nil");
}

TEST_F(OwnSide, FramesBetweenStepsShowThingsOnTheirWay) {
    options.machine.frames_per_second = 240;
    start(R"(function init()
                 local sprite = screen.scene():add_layer({ name = "all" }):add_sprite({ image = assets.new_image(2, 200, "#ffffff") })
                 function fixed_update(self)
                     self.steps = (self.steps or 0) + 1
                     if input.pressed("fire") then sprite:teleport(0, 100) sprite:set_velocity(240, 0) end
                 end
                 function update(self) self.updates = (self.updates or 0) + 1 end
             end
             function fixed_update() end
             function update() end)");
    machine(0).press("fire");
    machine(0).advance(100ms);
    const int first = white_column(machine(0));
    for (int frame = 1; frame <= 8; ++frame) {
        machine(0).advance_frames(1);
        EXPECT_EQ(white_column(machine(0)), first + frame);
    }
    expect_one_state();
    EXPECT_EQ(shared(0, "main.steps - main.updates"), "0");
}

TEST_F(OwnSide, ASlowedGameNeverMovesBackBetweenItsSteps) {
    options.machine.frames_per_second = 240;
    start(R"(function init(self)
                 self.sprite = screen.scene():add_layer({ name = "all" }):add_sprite({ image = assets.new_image(2, 200, "#ffffff") })
                 sys.set_time_scale(0.25)
             end
             function fixed_update(self)
                 if input.pressed("fire") then self.sprite:teleport(0, 100) self.sprite:set_velocity(480, 0) end
             end)");
    machine(0).press("fire");
    machine(0).advance(200ms);
    std::vector<int> columns(32);
    std::ranges::generate(columns, [this] {
        machine(0).advance_frames(1);
        return white_column(machine(0));
    });

    EXPECT_TRUE(std::ranges::is_sorted(columns)) << ::testing::PrintToString(columns);
    EXPECT_NEAR(columns.back() - columns.front(), 15.5, 1.0);
}

TEST_F(OwnSide, ALargeWindowDrawsTheGameSharplyAndKeepsItsSizeFromIt) {
    write("render.lua", R"(function render(self, canvas)
                               self.width = canvas:size()
                               canvas:fill_rect(0, 0, 0.25, 48, "#00ff00")
                           end)");
    options.machine.size = Size{256, 192};
    start("", "delay=0");
    machine(1).advance(200ms);
    EXPECT_EQ(machine(1).screenshot().get(0, 9), Color::rgb(0x00FF00));
    EXPECT_EQ(machine(1).screenshot().get(1, 9), colors::black);
    expect_one_state();

    EXPECT_EQ(shared(1, "objects.main():find('@render'):script().width"), "64");
}

TEST_F(OwnSide, TheSharedGamesOptionsHaveNoControlsToChange) {
    start("function init() ui.add_options_page({ actions = { { name = 'fire' } } }) end");
    for (int row = 0; row < 12; ++row) {
        machine(1).press("tab");
        machine(1).press("enter");
        machine(1).advance(100ms);
    }
    expect_one_state();
}

TEST_F(OwnSide, TheGamesWidgetsAndRenderScriptAreShown) {
    write("render.lua", "function render(self, canvas) canvas:fill_rect(0, 0, 64, 48, '#00ff00') end");
    start("function init() ui.add_image_box({ image = assets.new_image(8, 8, '#ff0000') }) end");
    machine(1).advance(200ms);

    EXPECT_EQ(middle_of(machine(1)), Color::rgb(0x00FF00));
    EXPECT_EQ(machine(1).screenshot().get(4, 4), Color::rgb(0xFF0000));
}

TEST_F(OwnSide, ReadsCopiesOfTheGamesValues) {
    write("local.lua", "");
    start(two_heroes);

    EXPECT_EQ(local(1, "net.read('heroes')[2]:position()"), "1000.0");
    EXPECT_EQ(local(1,
                    "(function(loop) return loop.again == loop and not loop.action and loop[true] "
                    "end)(net.read('loop'))"),
              "main:/main");
    EXPECT_EQ(
        local(1, "net.read('heroes', 'nobody') or net.read('nothing') or net.read('heroes')[1].set_position"),
        "nil");
}

TEST_F(OwnSide, IsNeverRolledBack) {
    write("local.lua", "function update(self) self.cycles = (self.cycles or 0) + 1 end");
    options.machine.random_input = 1;
    start("function fixed_update(self) self.x = input.vector('move') end");
    const int before = std::stoi(local(1, "main.cycles"));
    machine(1).advance_frames(200);

    EXPECT_EQ(std::stoi(local(1, "main.cycles")), before + 200);
}

TEST_F(OwnSide, ItsDialogKeepsItsPlayersInputFromTheGame) {
    write("local.lua", "");
    start("function fixed_update(self) self.moved = self.moved or input.player(2):held('move.left') end");
    local(1, "ui.add_dialog({ text = 'Paused' })");
    machine(1).press("move.left", 500ms);
    expect_one_state();

    EXPECT_EQ(shared(0, "main.moved"), "false");
}

TEST_F(OwnSide, APlayersOwnBindingsHold) {
    write("local.lua", "");
    start("function fixed_update(self) self.fired = self.fired or input.player(2):pressed('fire') end");
    local(1, "input.rebind('fire', { 'k' })");
    machine(1).press("k");
    machine(1).advance(200ms);
    expect_one_state();

    EXPECT_EQ(shared(0, "main.fired"), "true");
}

TEST_F(OwnSide, CommandsArriveOnceAndInOrder) {
    write("local.lua", "");
    start(R"(function init(self)
                 self.said = ""
                 input.on_command(function(number, id, data) self.said = self.said .. number .. id .. data.n .. " " end)
             end)",
          "delay=100,jitter=50,loss=30");
    local(1, "net.send('a', { n = 1 }), net.send('a', { n = 1 }), net.send('b', { n = 2 })");
    machine(1).advance(1s);
    expect_one_state();

    EXPECT_EQ(shared(0, "main.said"), "2a1 2a1 2b2 ");
    EXPECT_ERROR(local(1, "net.send('long', { ('x'):rep(1000) })"), script, "may take 1000");
}

const std::string hearing = R"(
    function init(self)
        self.heard = ""
        net.on_announced(function(id, data) self.heard = self.heard .. id .. data.n .. " " end)
    end)";

TEST_F(OwnSide, HearsEachAnnouncementOnceAndNoneOfAWrongGuess) {
    write("local.lua", hearing);
    start(R"(function fixed_update(self)
                 self.held = input.player(2):held("fire") and (self.held or 0) + 1 or 0
                 if self.held == 1 or self.held == 15 then net.announce("held", { n = self.held }) end
             end)",
          "delay=200");
    machine(0).advance(1s);
    // The host guesses that the key stays down for twelve steps more.
    machine(1).press("space", 10s / 60.0);
    machine(0).advance(2s);

    EXPECT_EQ(local(0, "main.heard"), "held1 ");
    EXPECT_EQ(local(1, "main.heard"), "held1 ");
    expect_one_state();
}

TEST_F(OwnSide, DoesNotHearWhatWasAnnouncedWhileItWasAway) {
    write("local.lua", hearing);
    start(R"(function init()
                 for _, seconds in ipairs({ 0, 3, 12 }) do
                     timer.after(seconds, function() net.announce("at", { n = seconds }) end)
                 end
             end)");
    machine(0).advance(1s);
    match().set_connected(1, false);
    machine(0).advance(8s);
    match().set_connected(1, true);
    machine(0).advance(10s);

    EXPECT_EQ(local(0, "main.heard"), "at0 at3 at12 ");
    EXPECT_EQ(local(1, "main.heard"), "at0 at12 ");
}

const std::string tagging = R"(function update(self)
    local boss = net.read("boss")
    self.tag = self.tag or boss and ui.add_stack({}, { size = { 4, 2 }, follow = boss })
end)";
const std::string bounds_of_tag = "table.concat({ main.tag:bounds() }, ' ')";

TEST_F(OwnSide, ItsWidgetFollowsASpriteThatARollbackMakesAnew) {
    write("local.lua", tagging);
    start(R"(function init(self)
                 screen.camera():set_position(100, 50)
                 local layer = screen.scene():add_layer()
                 timer.after(1, function() self.boss = layer:add_sprite({ position = { 110, 50 } }) end)
                 timer.after(3, function() self.boss:remove() end)
             end)");
    machine(0).advance(2s);
    EXPECT_EQ(local(1, bounds_of_tag), "40.0 22.0 4.0 2.0");

    machine(0).advance(2s);
    EXPECT_EQ(local(1, "main.tag:exists()"), "false");
    expect_one_state();
}

TEST_F(OwnSide, ItsFirstViewAgreesWithThatOfASplitScreen) {
    write("local.lua", tagging);
    start(R"(function init(self)
                 screen.view():set_area(0, 0, 0.5, 1)
                 screen.add_view(0.5, 0, 0.5, 1)
                 screen.camera():set_position(100, 50)
                 self.boss = screen.scene():add_layer():add_sprite({ position = { 100, 50 } })
             end)");
    machine(0).advance(1s);

    EXPECT_EQ(local(1, bounds_of_tag), "14.0 22.0 4.0 2.0");
    EXPECT_EQ(local(1, "screen.view():to_world(16, 24)"), "100.0");
}

/// Notes each step that it could act on, and saves the number of the step in which a key was held long.
struct Acting final : GameHost {
    void on_initialized() override { input().actions().add_button("fire", {Key::space}); }

    void fixed_update(Seconds /*step*/) override {
        held = input().player(1).held("fire") ? held + 1 : 0;
        engine().rerunning() ? void(++guessed) : acted.push_back(engine().step_count());
        if (held == 13) {
            saves().save_game("slot");
            engine().engine_dispatcher().post([this] { ++tasks; });
        }
    }

    void transfer(Archive& archive) override { archive.field("held", held); }

    int held = 0;
    int guessed = 0;
    int tasks = 0;
    std::vector<std::int64_t> acted;
};

struct Effects : ::testing::Test {
    testing::DrivenMatchOptions options() const {
        return {.faults = "delay=200", .machine = {.size = Size{8, 8}, .user_folder = folder.path("user")}};
    }

    const Acting& host() const { return dynamic_cast<const Acting&>(match.game(0)); }

    ScratchFolder folder;
    testing::DrivenMatch match{[] { return std::make_unique<Acting>(); }, options()};
};

TEST_F(Effects, EachStepIsRunOnceForReal) {
    match.machine(1).press("fire", 100ms);
    match.machine(1).advance(2s);
    match.finish();

    EXPECT_GT(host().guessed, 100);
    ASSERT_EQ(std::ssize(host().acted), host().engine().step_count());
    EXPECT_EQ(std::ranges::adjacent_find(host().acted, std::greater_equal()), host().acted.end());
}

TEST_F(Effects, AWrongGuessSavesNothingAndPostsNothing) {
    match.machine(1).press("fire", 150ms);
    match.machine(1).advance(1s);
    EXPECT_FALSE(std::filesystem::exists(folder.on_disk("user/saves/slot.save")));
    EXPECT_EQ(host().tasks, 0);

    match.machine(1).press("fire", 1s);
    match.machine(1).advance(1s);
    EXPECT_TRUE(std::filesystem::exists(folder.on_disk("user/saves/slot.save")));
    EXPECT_EQ(host().tasks, 1);
}

TEST_F(Effects, ASaveThatTheMatchKnowsNothingOfIsPutAsideAndNotLost) {
    folder.write("user/saves/slot.save", "forty hours of play");
    EXPECT_FALSE(match.game(0).saves().exists("slot"));
    match.machine(1).press("fire", 1s);
    match.machine(1).advance(1s);

    std::vector<std::string> kept;
    for (const auto& file : std::filesystem::directory_iterator(folder.on_disk("user/replaced"))) {
        kept.push_back(detail::read_file(detail::to_text(file.path())));
    }
    EXPECT_THAT(kept, ::testing::Contains("forty hours of play"));
}

}  // namespace
}  // namespace tethys::test
