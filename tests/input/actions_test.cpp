#include "input/desk.hpp"

namespace tethys::test {
namespace {

struct Acting : Desk {
    Acting() {
        actions.add_button("confirm", {Key::space});
        actions.add_button("jump", {Key::space, Key::j, GamepadButton::south});
    }

    Connection receiver(const std::string& name, const std::string& consumes, FocusOptions options = {}) {
        return actions.acquire_focus(
            [=, this](const ActionEvent& event) {
                heard.push_back(name + sign_of(event.action) + std::string(event.name));
                return event.name == consumes;
            },
            options);
    }

    Actions& actions = input.actions();
};

TEST_F(Acting, AButtonIsHeldWhileAnyOfItsControlsIs) {
    key(Key::space, true);
    cycle();
    key(Key::j, true);
    key(Key::space, false);
    cycle();
    EXPECT_TRUE(input.held("jump"));
    EXPECT_FALSE(input.pressed("jump") || input.released("jump"));

    key(Key::j, false);
    cycle();
    EXPECT_TRUE(input.released("jump"));
}

TEST_F(Acting, OppositesCancelAndADiagonalIsNoFaster) {
    actions.add_axis("zoom", {{Key::left}, {Key::d}});
    key(Key::left, true);
    key(Key::s, true);
    cycle();
    EXPECT_NEAR(input.vector("move").x, -0.7071, 1e-4);
    EXPECT_EQ(input.axis("zoom"), -1);

    key(Key::d, true);
    cycle();
    EXPECT_EQ(input.vector("move"), (Vec2{0, 1}));
    EXPECT_EQ(input.axis("zoom"), 0);
}

TEST_F(Acting, ABindingWithASlotListensToThatGamepadAlone) {
    actions.add_button("second", {{GamepadButton::left_trigger, 1}});
    plug(0, 1);
    plug(1, 2);
    tilt(0, GamepadAxis::left_trigger, 1);
    tilt(1, GamepadAxis::left_trigger, 0.4F);
    push(1, GamepadButton::south, true);
    cycle();

    EXPECT_NEAR(input.axis("second"), 0.25, 1e-6);
    EXPECT_FALSE(input.held("second"));
    EXPECT_TRUE(input.held("jump"));
}

TEST_F(Acting, AConsumedPressReachesNobodyBelowAsAnyAction) {
    const Connection hero = receiver("hero", "");
    Connection menu = receiver("menu", "confirm");
    key(Key::space, true);
    cycle();
    EXPECT_THAT(news(), ElementsAre("menu+confirm"));
    EXPECT_FALSE(input.pressed("jump") || input.held("jump") || input.axis("jump") != 0);

    key(Key::space, false);
    key(Key::j, true);
    cycle();
    EXPECT_THAT(news(), ElementsAre("menu-confirm", "menu+jump", "hero+jump"));
    EXPECT_TRUE(input.pressed("jump"));

    menu.disconnect();
    cycle(400ms);
    EXPECT_THAT(news(), ElementsAre("hero=jump"));
}

TEST_F(Acting, ASecondControlOfAHeldActionGoesDownTheStackToo) {
    key(Key::s, true);
    cycle();
    const Connection menu = receiver("menu", "move.down");
    key(Key::down, true);
    key(Key::s, false);
    cycle();
    EXPECT_THAT(news(), ElementsAre("menu+move.down"));
    EXPECT_TRUE(input.released("move.down"));

    key(Key::s, true);
    cycle();
    EXPECT_EQ(input.vector("move"), Vec2{});
}

TEST_F(Acting, AModalReceiverStopsAllButTheReleaseOfWhatWasHeld) {
    const Connection hero = receiver("hero", "");
    key(Key::j, true);
    plug(0, 1);
    tilt(0, GamepadAxis::left_x, 0.4F);
    cycle();
    Connection menu = receiver("menu", "", {.modal = true});
    EXPECT_FALSE(input.held("jump"));
    EXPECT_EQ(input.vector("move"), Vec2{});

    key(Key::j, false);
    tap(Key::w);
    cycle();
    EXPECT_THAT(news(), ElementsAre("hero+jump", "hero-jump", "menu+move.up", "menu-move.up"));
    menu.disconnect();
    EXPECT_GT(input.vector("move").x, 0);
    EXPECT_FALSE(input.pressed("move.up"));
}

TEST_F(Acting, AReceiverMayChangeTheStackAndTheActionsFromInside) {
    Connection first;
    Connection second;
    first = actions.acquire_focus([&](const ActionEvent&) {
        first.disconnect();
        second = receiver("second", "");
        actions.add_axis("jump", {});
        return false;
    });
    tap(Key::space);
    tap(Key::space);
    cycle();

    EXPECT_THAT(news(), ElementsAre("second+confirm", "second-confirm"));
}

TEST_F(Acting, ACapturedControlGoesToNoActionAndCanBeBound) {
    const Connection listening =
        actions.capture_control([&](const Control& control) { actions.rebind("jump", {control}); });
    key(Key::w, true);
    cycle();
    EXPECT_FALSE(listening.connected());
    EXPECT_FALSE(input.held("jump") || input.held("move.up") || input.vector("move") != Vec2{});

    key(Key::w, false);
    key(Key::w, true);
    cycle();
    EXPECT_TRUE(input.pressed("jump"));

    actions.add_button("jump", {Key::k});
    EXPECT_THAT(actions.bindings("jump"), ElementsAre(Key::w));
    actions.reset_bindings();
    cycle();
    EXPECT_TRUE(input.released("jump"));
    EXPECT_THAT(actions.bindings("jump"), ElementsAre(Key::k));
}

TEST_F(Acting, AWrongNameOrKindIsAnErrorThatOffersTheRightOne) {
    EXPECT_ERROR(input.held("jmup"), not_found, R"(there is no action "jmup"; did you mean "jump"?)");
    EXPECT_ERROR(input.held("move"), invalid_argument,
                 R"(is a vector, and not a button; its parts, such as "move.left")");
    EXPECT_ERROR(input.vector("jump"), invalid_argument, "is a button, and not a vector");
    EXPECT_ERROR(Control::named("spcae"), not_found, R"(did you mean "space"?)");
    EXPECT_ERROR((ActionEvent{"jump", {}, &actions}.is_press_of("jum")), not_found, "did you mean");
    EXPECT_ERROR(actions.add_button("a.b", {}), invalid_argument, "no full stop");
    EXPECT_ERROR(actions.rebind("jump", {{GamepadButton::south, 8}}), invalid_argument, "from 0 to 7");
}

TEST(Controls, EachHasANameThatLeadsBackToIt) {
    for (int code = 0; code < 256; ++code) {
        const Control key(std::bit_cast<Key>(static_cast<std::uint8_t>(code)));
        EXPECT_EQ(Control::named(key.name()), key);
    }
    EXPECT_EQ(Control::named("Right Super"), Key::right_super);
    EXPECT_EQ(Control::named("keypad_period"), Key::keypad_period);
    EXPECT_EQ(Control::named("backslash"), Key::backslash);
    EXPECT_EQ(Control::named("0"), Key::digit_0);
    EXPECT_EQ(Control(MouseButton::wheel_down).name(), "mouse_wheel_down");
    EXPECT_EQ(Control(GamepadButton::right_trigger, 1).name(), "pad2_right_trigger");
}

}  // namespace
}  // namespace tethys::test
