#include "saving/lua_games.hpp"

namespace tethys::test {
namespace {

/// The right key was held from step 21 to step 60 of 100, and then the timeline was opened.
class OpenTimeline : public LuaGames {
protected:
    OpenTimeline() {
        write_main(1);
        game = std::make_unique<LuaGame>(
            testing::Options{.folders = {folder.path("game")}, .size = Size{600, 200}});
        (*game)->rewind().offer_timeline();
        game->advance_frames(20);
        game->hold(Key::right);
        game->advance_frames(40);
        game->release(Key::right);
        game->advance_frames(39);
        game->hold(Key::left_control);
        game->press(Key::t);
        game->release(Key::left_control);
    }

    void write_main(int speed) const {
        write("main.lua",
              "function fixed_update(self) self.x = (self.x or 0) + (keyboard.held('right') and " +
                  std::to_string(speed) + " or 0) end");
    }

    std::string state() const { return game->get("sys.step_count(), main.x"); }

    /// Its track runs from 14 to 586.
    void click_step(int step) const { game->click({14.0F + 5.72F * (static_cast<float>(step) + 0.5F), 151}); }

    std::unique_ptr<LuaGame> game;
};

TEST_F(OpenTimeline, TheGameStandsStillUntilItIsClosed) {
    game->advance_frames(5);
    EXPECT_EQ(state(), "100 40");

    game->press(Key::escape);
    game->advance_frames(5);

    EXPECT_EQ(state(), "105 40");
}

TEST_F(OpenTimeline, TheMouseAndTheKeysGoBackAndForth) {
    click_step(30);
    EXPECT_EQ(state(), "30 10");
    game->press(Key::left);
    EXPECT_EQ(state(), "29 9");
    click_step(55);
    game->press(Key::right);
    EXPECT_EQ(state(), "56 36");
    game->press(Key::home);
    EXPECT_EQ(state(), "0 nil");
}

TEST_F(OpenTimeline, PlayingAgainHasTheInputOfThenAndStopsAtTheEnd) {
    click_step(10);

    game->press(Key::space);
    game->advance_frames(95);

    EXPECT_EQ(state(), "100 40");
}

TEST_F(OpenTimeline, PlayingOnHasTheKeysOfNow) {
    click_step(30);

    game->press(Key::enter);
    game->advance_frames(50);

    EXPECT_EQ(state(), "80 10");
}

TEST_F(OpenTimeline, AStretchLoops) {
    click_step(90);
    game->press(Key::l);
    game->press(Key::space);

    std::set<int> steps;
    for (int frame = 0; frame < 40; ++frame) {
        game->advance_frames(1);
        steps.insert(std::stoi(game->get("sys.step_count()")));
    }

    EXPECT_EQ(*steps.begin(), 90);
    EXPECT_EQ(steps.size(), 10);
}

}  // namespace
}  // namespace tethys::test
