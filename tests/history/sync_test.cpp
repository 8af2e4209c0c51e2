#include "history/busy_game.hpp"
#include "support/errors.hpp"

namespace tethys::test {
namespace {

using ::testing::HasSubstr;
using tethys::testing::Driven;

/// The mistake that the sync test is for.
struct Forgetful final : GameHost {
    void create_sprites() override { hero = scene().add_layer({}).add_sprite({}); }

    void fixed_update(Seconds /*step*/) override {
        static int count = 0;
        hero.set_position({static_cast<float>(++count), 0.0F});
    }

    Sprite hero;
};

TEST(SyncTest, CatchesAStaticCounter) {
    Driven<Forgetful> game({.size = Size{8, 8}, .sync_test = 8});

    EXPECT_THAT(message_of(ErrorCode::check_failed, [&] { game.advance_frames(5); }),
                ::testing::ContainsRegex(
                    "at step 1, .*sprites\\[0\\]\\.position\\.x was .+, and the second time is .+"));
}

TEST(SyncTest, LeavesAGameOnItsCourseAtAnyFrameRate) {
    for (const int rate : {25, 60, 144}) {
        Driven<BusyGame> plain({.size = Size{64, 64}, .frames_per_second = rate});
        Driven<BusyGame> tested({.size = Size{64, 64}, .frames_per_second = rate, .sync_test = 5});

        plain.advance(4s);
        tested.advance(4s);

        EXPECT_EQ(tested->engine().state_hash(), plain->engine().state_hash()) << rate;
        EXPECT_TRUE(tested.screenshot() == plain.screenshot()) << rate;
        EXPECT_GT(tested->events.size(), 3 * plain->events.size()) << "cycles were not run again";
    }
}

struct Pressed final : GameHost {
    void configure_keyboard() override {
        input().actions().add_button("fire", {MouseButton::left});
        input().actions().add_button("dash", {GamepadButton::right_trigger});
    }

    void fixed_update(Seconds /*step*/) override {
        for (const char* const action : {"fire", "dash", "move.left"}) {
            presses += input().pressed(action) ? action + std::to_string(engine().step_count()) : "";
        }
    }

    std::string presses;
};

TEST(RandomInput, PlaysEveryActionAndDependsOnlyOnItsSeed) {
    const auto presses_with = [](std::uint64_t seed) {
        Driven<Pressed> game({.size = Size{8, 8}, .random_input = seed});
        game.advance(10s);
        return game->presses;
    };

    EXPECT_THAT(presses_with(1),
                ::testing::AllOf(HasSubstr("fire"), HasSubstr("dash"), HasSubstr("move.left")));
    EXPECT_EQ(presses_with(1), presses_with(1));
    EXPECT_NE(presses_with(2), presses_with(1));
}

TEST(RandomInput, DoesNotEndTheGameByAButton) {
    Driven<GameHost> game({.size = Size{64, 64}, .random_input = 1});
    int presses = 0;
    game->input().actions().add_button("jump", {Key::space});
    game->ui().add_button({"Quit", [&] { ++presses, game->engine().quit(); }}).focus();

    game.advance(10s);

    EXPECT_GT(presses, 1);
    EXPECT_TRUE(game.running());
}

}  // namespace
}  // namespace tethys::test
