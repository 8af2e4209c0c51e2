#include "input/desk.hpp"

namespace tethys::test {
namespace {

using detail::PlayerInput;

struct Players : Desk {
    Players() {
        input.actions().add_button("jump", {Key::space, Key::enter, GamepadButton::south});
        connections.push_back(input.player_changed.connect([this](int index) {
            heard.push_back((input.player(index).present() ? "+" : "-") + std::to_string(index));
        }));
    }

    void make_room_for(int count) {
        input.player(count - 1);
        cycle();
        news();
    }
};

TEST_F(Players, ALonePlayerHasTheWholeKeyboard) {
    key(Key::right, true);
    key(Key::w, true);
    cycle();

    EXPECT_EQ(input.player_count(), 1);
    EXPECT_TRUE(input.player(0).held("move.right") && input.held("move.up"));
    EXPECT_THAT(news(), ElementsAre("+0"));
}

TEST_F(Players, TwoHaveAHalfOfTheKeyboardEach) {
    make_room_for(2);
    key(Key::left, true);
    key(Key::s, true);
    tap(Key::enter);
    cycle();

    EXPECT_EQ(input.player(0).vector("move"), (Vec2{0, 1}));
    EXPECT_EQ(input.vector("move"), (Vec2{0, 1}));
    EXPECT_EQ(input.player(1).vector("move"), (Vec2{-1, 0}));
    EXPECT_TRUE(input.player(1).pressed("jump") && input.player(1).released("jump"));
    EXPECT_FALSE(input.pressed("jump"));
    EXPECT_THAT(news(), ElementsAre("+1"));
}

TEST_F(Players, EachIsPromptedForTheirOwnHalfOfTheKeyboard) {
    make_room_for(2);
    tap(Key::enter);
    cycle();

    EXPECT_EQ(input.player(0).prompt("jump"), "Space");
    EXPECT_EQ(input.player(1).prompt("jump"), "Enter");
    input.actions().add_button("fire", {Key::q});
    EXPECT_EQ(input.player(1).prompt("fire"), "");
}

TEST_F(Players, OneWhoIsLeftAloneHasTheWholeKeyboardAgain) {
    make_room_for(2);
    tap(Key::left);
    cycle();
    ASSERT_THAT(news(), ElementsAre("+1"));

    input.set_player_count(1);
    key(Key::right, true);
    cycle();

    EXPECT_EQ(input.player_count(), 1);
    EXPECT_TRUE(input.held("move.right"));
    EXPECT_THAT(news(), ElementsAre("-1"));
}

TEST_F(Players, AKeyThatIsNoActionsMakesNobodyJoin) {
    make_room_for(2);
    tap(Key::print_screen);
    cycle();

    EXPECT_THAT(news(), IsEmpty());
}

TEST_F(Players, AKeyThatWorksAMenuMakesNobodyJoin) {
    make_room_for(2);
    const Connection menu =
        input.actions().acquire_focus([](const ActionEvent&) { return true; }, {.modal = true});
    tap(Key::enter);
    cycle();

    EXPECT_THAT(news(), IsEmpty());
}

TEST_F(Players, AGamepadJoinsAsTheFirstPlayerWithNoDevice) {
    make_room_for(3);
    tap(Key::space);
    plug(10, 10);
    plug(11, 11);
    plug(12, 12);
    cycle();
    push(11, GamepadButton::south, true);
    tilt(10, GamepadAxis::left_x, 1.0F);
    push(12, GamepadButton::up, true);
    cycle();

    EXPECT_THAT(news(), ElementsAre("+1", "+2"));
    EXPECT_TRUE(input.player(1).pressed("jump"));
    EXPECT_EQ(input.player(2).vector("move"), (Vec2{1, 0}));
    EXPECT_EQ(input.vector("move"), Vec2{}) << "the last gamepad is nobody's";
}

TEST_F(Players, OneWhoseGamepadIsPulledOutDropsOut) {
    make_room_for(2);
    tap(Key::space);
    plug(10, 10);
    push(10, GamepadButton::south, true);
    cycle();
    pads->pending.push_back({10, GamepadReport::Disconnected{}});
    cycle();

    EXPECT_THAT(news(), ElementsAre("+1", "-1"));
    EXPECT_TRUE(input.player(1).released("jump"));
}

TEST_F(Players, AModalReceiverHoldsAllBackAndHearsOnlyTheFirst) {
    make_room_for(2);
    const Connection menu = input.actions().acquire_focus(
        [this](const ActionEvent& event) { return heard.emplace_back(event.name), false; }, {.modal = true});
    key(Key::left, true);
    key(Key::space, true);
    cycle();

    EXPECT_FALSE(input.player(1).held("move.left"));
    EXPECT_THAT(news(), ElementsAre("jump"));
}

TEST_F(Players, EachPressIsSeenByOneStep) {
    make_room_for(2);
    tap(Key::enter);

    EXPECT_EQ(steps_that_see(3, [this] { return input.player(1).pressed("jump"); }), 1);
}

TEST_F(Players, ThereAreEightAtMost) { EXPECT_ERROR(input.player(8), invalid_argument, "a player's index"); }

TEST(PlayerInput, AHeldKeyTakesOneByteAndAStickTwo) {
    const PlayerInput keys{true, {{3, true, false, 255}}};
    const PlayerInput stick{true, {{3, false, false, 70}}};

    EXPECT_EQ(keys.encode(), "\x08\x19");
    EXPECT_EQ(stick.encode(), "\x08\x1C\x46");
    EXPECT_EQ(PlayerInput().encode(), "");
}

TEST(PlayerInput, AGuessRepeatsNothingThatHappensOnce) {
    const PlayerInput once{true, {{1, false, true, 0}, {3, true, true, 255}}, 1, "Zoë", Command{0, "buy"}};

    EXPECT_EQ(PlayerInput::decode(once.encode()).encode(), once.encode());
    EXPECT_EQ(once.continued().encode(), "\x08\x19");
}

TEST(PlayerInput, AButtonCannotComeTwice) {
    EXPECT_ERROR(PlayerInput::decode("\x10\x19\x19"), malformed, "range");
}

}  // namespace
}  // namespace tethys::test
