#include "input/desk.hpp"

namespace tethys::test {
namespace {

struct Devices : Desk {
    Devices() {
        connections.push_back(input.keyboard().key_down.connect([this](const KeyEvent& event) {
            heard.push_back(sign_of(event.action) + Control(event.key).name() +
                            (event.modifiers.shift ? "^" : ""));
        }));
        connections.push_back(input.mouse().mouse_event.connect([this](const MouseEvent& event) {
            heard.push_back(event.button ? (event.down ? "+" : "-") + Control(*event.button).name()
                                         : "moved " + std::to_string(static_cast<int>(event.movement.x)));
        }));
    }
};

TEST_F(Devices, ATapWithinOneFrameIsOnePressAndOneReleaseWithNoStepsOrFive) {
    const auto both = [&] {
        return input.keyboard().pressed(Key::left) && input.keyboard().released(Key::left) &&
               input.pressed("move.left") && input.released("move.left") && input.vector("move").x == -1.0F;
    };
    const auto any = [&] {
        return input.keyboard().pressed(Key::left) || input.released("move.left") ||
               input.vector("move").x != 0;
    };

    tap(Key::left);
    EXPECT_EQ(steps_that_see(5, both), 1);
    EXPECT_TRUE(both());
    EXPECT_EQ(steps_that_see(5, any), 0);

    tap(Key::left);
    EXPECT_EQ(steps_that_see(0, both) + steps_that_see(0, both) + steps_that_see(5, both), 1);
    EXPECT_FALSE(any());
    EXPECT_THAT(news(), ElementsAre("+left", "-left", "+left", "-left"));
}

TEST_F(Devices, AHeldKeyRepeatsAfterTheDelayAndAModifierDoesNot) {
    key(Key::right_shift, true);
    key(Key::a, true);
    cycle();
    EXPECT_THAT(news(), ElementsAre("+right_shift^", "+a^"));
    cycle(399ms);
    EXPECT_THAT(news(), IsEmpty());

    for (int count = 0; count < 30; ++count) {
        cycle(10ms);
    }
    EXPECT_EQ(news(), std::vector<std::string>(10, "=a^"));
    cycle(60s);
    cycle(1ms);
    EXPECT_THAT(news(), ElementsAre("=a^"));
}

TEST_F(Devices, NoThrottleHoldsUpOrLosesAnEdge) {
    context.between_keyboard_events = context.between_mouse_events = 1h;
    tap(Key::a);
    tap(Key::a);
    for (const bool down : {true, false, true}) {
        mouse->pending.push_back({.button = MouseButton::left, .down = down});
    }
    cycle();

    EXPECT_THAT(news(), ElementsAre("+a", "-a", "+a", "-a", "+mouse_left", "-mouse_left", "+mouse_left"));
}

TEST_F(Devices, MouseMovementIsGatheredForEventsAndNotForPolling) {
    for (int x = 100; x < 108; ++x) {
        mouse->pending = {{.position = {static_cast<float>(x), 0}}};
        cycle();
        EXPECT_EQ(input.mouse().position().x, x);
    }
    cycle(30ms);

    EXPECT_THAT(news(), ElementsAre("moved 0", "moved 1", "moved 1", "moved 3", "moved 2"));
}

TEST_F(Devices, MouseChangesAddUpUntilEachPhaseHasSeenThem) {
    context.to_surface = Transform::scaling({0.5F, 0.5F});
    mouse->pending = {{.position = {3, 4}, .wheel = {0, 0.5F}, .button = MouseButton::left, .down = true}};
    cycle();
    mouse->pending = {{.position = {7, 4}, .wheel = {0, 0.75F}},
                      {.position = {7, 4}, .captured_movement = {0, 10}}};
    cycle();

    EXPECT_EQ(input.mouse().movement(), (Vec2{2, 5}));
    EXPECT_FALSE(input.mouse().pressed(MouseButton::left));
    EXPECT_TRUE(input.mouse().pressed(MouseButton::wheel_up));
    state.begin_step();
    EXPECT_EQ(input.mouse().wheel(), (Vec2{0, 1.25F}));
    EXPECT_TRUE(input.mouse().pressed(MouseButton::left));
}

TEST_F(Devices, LosingTheFocusReleasesEveryKeyAndButtonOnce) {
    connections.push_back(input.touch().touch_ended.connect([&](const TouchPoint& point) {
        heard.emplace_back(point.phase == TouchPhase::cancelled ? "cancelled" : "ended");
    }));
    key(Key::a, true);
    key(Key::left_alt, true);
    mouse->pending = {{.button = MouseButton::right, .down = true}};
    screen->pending = {{1}};
    plug(7, 1);
    push(7, GamepadButton::south, true);
    tilt(7, GamepadAxis::left_y, 1);
    cycle();
    news();

    // Some systems send a release of their own, early or late.
    key(Key::a, false);
    keys->pending.emplace_back(FocusChange{false});
    cycle();
    EXPECT_THAT(news(), ElementsAre("-a", "-left_alt", "-mouse_right", "cancelled"));
    EXPECT_TRUE(input.gamepads()[0].released(GamepadButton::south));
    EXPECT_EQ(input.vector("move"), Vec2{});
    EXPECT_FALSE(input.focused());

    key(Key::left_alt, false);
    mouse->pending = {{.button = MouseButton::right}};
    cycle(1s);
    EXPECT_THAT(news(), IsEmpty());
}

TEST_F(Devices, TheClickThatBringsTheFocusBackCounts) {
    keys->pending = {FocusChange{false}, FocusChange{true}};
    mouse->pending = {{.button = MouseButton::left, .down = true}};
    cycle();

    EXPECT_TRUE(input.mouse().held(MouseButton::left));
}

TEST_F(Devices, OnAzertyBindingsKeepTheirPlacesAndTextArrivesApart) {
    input.keyboard().start_text_input();
    keys->pending = {KeySymbol{Key::w, U'z'}, KeySymbol{Key::z, U'w'}, KeyChange{Key::w, true},
                     TextEvent{"z"},          TextEvent{"に", true},   TextEvent{"日"}};
    cycle();

    EXPECT_EQ(input.vector("move"), (Vec2{0, -1}));
    EXPECT_EQ(input.keyboard().typed(), "z日");
    EXPECT_EQ(input.keyboard().symbol(Key::w), U'z');
    EXPECT_EQ(input.keyboard().key_for(U'w'), Key::z);
    EXPECT_EQ(input.keyboard().key_for(U'/'), Key::slash);

    input.keyboard().stop_text_input();
    keys->pending = {TextEvent{"z"}};
    cycle();
    EXPECT_EQ(input.keyboard().typed(), "");
}

TEST_F(Devices, AnAdapterThatIsTakenAwayLeavesNothingHeld) {
    key(Key::a, true);
    plug(0, 1);
    cycle();
    input.keyboard().set_adapter(nullptr);
    input.gamepads().set_adapter(nullptr);
    cycle();

    EXPECT_THAT(news(), ElementsAre("+a", "-a"));
    EXPECT_FALSE(input.gamepads()[0].connected());
}

TEST_F(Devices, AStickHasARoundDeadZoneAndGrowsEvenlyBeyondIt) {
    plug(0, 1);
    const auto stick_at = [&](float x, float y) {
        tilt(0, GamepadAxis::left_x, x);
        tilt(0, GamepadAxis::left_y, y);
        cycle();
        return input.gamepads()[0].left_stick();
    };

    EXPECT_EQ(stick_at(0.14F, 0.14F), Vec2{});
    EXPECT_GT(stick_at(0.15F, 0.15F).y, 0);
    EXPECT_NEAR(stick_at(0.36F, -0.48F).y, -0.4F, 1e-6);
    EXPECT_NEAR(input.vector("move").x, 0.3F, 1e-6);
    EXPECT_NEAR(stick_at(1, 1).length(), 1, 1e-6);
}

TEST_F(Devices, ATremblingTriggerIsOnePressThatRepeats) {
    connections.push_back(input.gamepads().button_down.connect([&](const GamepadButtonEvent& event) {
        heard.push_back((event.repeated ? "=" : "+") + Control(event.button, event.slot).name());
    }));
    plug(0, 1);
    for (const float pull : {0.59F, 0.61F, 0.55F, 0.62F}) {
        tilt(0, GamepadAxis::right_trigger, pull);
    }
    cycle();
    cycle(400ms);
    tilt(0, GamepadAxis::right_trigger, 0.5F);
    cycle(400ms);

    EXPECT_THAT(news(), ElementsAre("+pad1_right_trigger", "=pad1_right_trigger"));
}

TEST_F(Devices, AGamepadComesBackToItsSlotAndANinthWaitsOutside) {
    for (int device = 0; device < 9; ++device) {
        plug(device, 100 + device);
    }
    pads->pending.push_back({0, GamepadReport::Disconnected{}});
    pads->pending.push_back({2, GamepadReport::Disconnected{}});
    plug(20, 102);
    push(20, GamepadButton::north, true);
    push(8, GamepadButton::north, true);
    cycle();

    EXPECT_FALSE(input.gamepads()[0].connected());
    EXPECT_TRUE(input.gamepads()[2].held(GamepadButton::north));
    EXPECT_ERROR(input.gamepads()[8], invalid_argument, "from 0 to 7");
}

TEST_F(Desk, AKeysLabelIsWhatTheLayoutPrintsOnIt) {
    for (const auto& [key, symbol] : {std::pair{Key::w, U'z'},
                                      {Key::f, U'а'},
                                      {Key::semicolon, U'ö'},
                                      {Key::digit_2, U'é'},
                                      {Key::minus, U'ß'},
                                      {Key::k, U'あ'}}) {
        keys->pending.emplace_back(KeySymbol{key, symbol});
    }
    cycle();

    std::vector<std::string> labels;
    for (const Key key : {Key::w, Key::f, Key::semicolon, Key::digit_2, Key::minus, Key::k, Key::space,
                          Key::f10, Key::keypad_0}) {
        labels.push_back(input.label(key));
    }

    EXPECT_THAT(labels, ElementsAre("Z", "А", "Ö", "é", "ß", "あ", "Space", "F10", "Keypad 0"));
}

TEST_F(Desk, EachReaderOfTheClipboardIsAnsweredOnceAndMayAskAgain) {
    Keyboard& keyboard = input.keyboard();
    const auto note = [this](const std::string& text) { heard.push_back(text); };
    keyboard.copy_to_clipboard("first");
    connections.push_back(keyboard.read_clipboard(note));
    connections.push_back(keyboard.read_clipboard([&](const std::string&) {
        keyboard.copy_to_clipboard("second\r\n\r");
        connections.push_back(keyboard.read_clipboard(note));
    }));
    keyboard.read_clipboard(note).disconnect();

    cycle();
    EXPECT_THAT(news(), ElementsAre("first"));
    cycle();
    cycle();
    EXPECT_THAT(news(), ElementsAre("second\n\n"));
}

}  // namespace
}  // namespace tethys::test
