#include "saving/lua_games.hpp"

namespace tethys::test {
namespace {

class Rewinding : public LuaGames {
protected:
    Rewinding() {
        write("main.lua", R"(
            function init(self)
                rewind.keep(2)
                self.x, self.sum = 0, 0
                task.start(function() for n = 1, math.huge do self.n = n task.wait(0.25) end end)
                rewind.on_rewound(function(seconds)
                    local kept = rewind.outside_time()
                    rewind.set_outside_time({ spent = (kept.spent or 0) + seconds })
                end)
            end
            function fixed_update(self, dt)
                self.x, self.sum = self.x + (keyboard.held("right") and 1 or 0), self.sum + math.random(100)
                if keyboard.held("r") then rewind.go_back(dt) end
                if keyboard.pressed("b") then rewind.go_back(0.5) end
            end)");
    }
};

TEST_F(Rewinding, HoldingItGoesBackThroughEachStateThatThereWas) {
    const auto game = start();
    std::vector<std::string> states;
    for (int step = 0; step < 100; ++step) {
        step % 14 < 7 ? game->hold(Key::right) : game->release(Key::right);
        game->advance_frames(1);
        states.push_back(game->get("sys.step_count(), main.x, main.sum, main.n"));
    }

    game->hold(Key::r);
    for (states.pop_back(); !states.empty(); states.pop_back()) {
        game->advance_frames(1);
        ASSERT_EQ(game->get("sys.step_count(), main.x, main.sum, main.n"), states.back());
    }
}

TEST_F(Rewinding, AMomentBetweenTwoSnapshotsIsRunAgainWithItsInput) {
    const auto game = start();
    game->hold(Key::right);
    game->advance_frames(95);
    game->release(Key::right);

    game->press(Key::b);

    EXPECT_EQ(game->get("sys.step_count(), main.x"), "66 65");
}

TEST_F(Rewinding, ItGoesNoFurtherThanWhatIsKept) {
    const auto game = start();
    game->advance_frames(600);
    EXPECT_NEAR(std::stod(game->get("rewind.available()")), 2.0, 0.02);

    game->hold(Key::r);
    game->advance_frames(300);

    EXPECT_NEAR(std::stoi(game->get("sys.step_count()")), 480, 1);
    EXPECT_NEAR(std::stod(game->get("rewind.available()")), 0.0, 0.02);
}

TEST_F(Rewinding, WhatIsOutsideTimeStaysAndIsSaved) {
    const auto game = start();
    game->advance_frames(100);
    game->press(Key::b);
    game->press(Key::b);
    game->save();

    const auto fresh = start();
    fresh->load();

    EXPECT_NEAR(std::stod(fresh->get("rewind.outside_time().spent")), 1.0, 1e-3);
}

TEST_F(Rewinding, AKeyThatIsStillDownIsNotPressedAgain) {
    const auto game = start();
    game->advance_frames(100);

    game->hold(Key::b);
    game->advance_frames(11);

    EXPECT_EQ(game->get("sys.step_count()"), "80");
}

TEST_F(Rewinding, ItPassesTheSyncTest) {
    std::vector<std::string> ends;
    for (const std::optional<int> sync_test : {std::optional<int>(), std::optional(8)}) {
        LuaGame game({.folders = {folder.path("game")}, .sync_test = sync_test});
        game.advance_frames(70);
        game.press(Key::r, Seconds(0.7));
        game.advance_frames(20);
        ends.push_back(game.get("sys.step_count(), main.sum, main.n"));
    }

    EXPECT_EQ(ends[0], ends[1]);
}

TEST_F(Rewinding, GoingBackWithoutKeepingSaysSo) {
    write("main.lua", "");
    const auto game = start();

    EXPECT_ERROR((*game)->rewind().go_back(Seconds(1.0)), invalid_state, "call keep first");
}

TEST_F(Rewinding, ItGoesNoFurtherBackThanALoad) {
    const auto game = start();
    game->advance_frames(10);
    game->save();
    game->advance_frames(100);
    game->load();
    game->advance_frames(5);

    game->press(Key::b);

    EXPECT_EQ(game->get("sys.step_count()"), "11");
}

TEST_F(Rewinding, ALoadKeepsAsMuchAsTheSavedGameDid) {
    write("main.lua", "");
    const auto first = start();
    first->run("rewind.keep(1)");
    first->save();
    const auto second = start();

    second->load();
    second->advance(Seconds(2.0));

    EXPECT_NEAR(std::stod(second->get("rewind.available()")), 1.0, 0.02);
}

TEST_F(Rewinding, GoingBackIntoAPauseDoesNotRunAllOfItAgain) {
    const auto game = start();
    const auto cycles = std::make_shared<int>();
    const Connection counting = (*game)->engine().events().update.connect([cycles] { ++*cycles; });
    game->advance_frames(10);
    (*game)->engine().set_paused(true);
    game->advance_frames(2000);
    (*game)->engine().set_paused(false);
    game->advance_frames(1);
    *cycles = 0;

    game->run("rewind.go_back(1 / 60)");
    game->advance_frames(1);

    EXPECT_EQ(game->get("sys.step_count()"), "10");
    EXPECT_LT(*cycles, 160);
}

}  // namespace
}  // namespace tethys::test
