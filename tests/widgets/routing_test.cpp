#include "widgets/screen.hpp"

namespace tethys::test {
namespace {

TEST_F(Screen, AClickOnAButtonIsNotTheGamesAndLeavesItTheKeys) {
    const Button button = add_button(ui, "map", {.size = {50, 20}});
    game.click({10, 10});
    game.click({100, 100});
    press({Key::space, Key::down});
    EXPECT_EQ(heard, "map fire jump move.down ");
    EXPECT_FALSE(button.focused());
    EXPECT_TRUE(ui.covers({49, 19}));
    EXPECT_FALSE(ui.covers({50, 19}));
}

TEST_F(Screen, AClickMustBeginAndEndOnAnEnabledButtonInAFocusedWindow) {
    const Button button = add_button(ui, "map", {.size = {50, 20}});
    drag({10, 10}, {100, 100});
    drag({100, 100}, {10, 10});
    game.hold(MouseButton::left);
    game.advance_frames(1);
    game.set_focused(false);
    game.advance_frames(1);
    game.set_focused(true);
    button.set_enabled(false);
    game.click({10, 10});
    EXPECT_EQ(heard, "fire ");
}

TEST_F(Screen, TheHighestWidgetTakesTheClickAndBareTextDoesNot) {
    add_button(ui, "high", {.size = {50, 20}, .z_order = 1});
    add_button(ui, "low", {.size = {90, 20}});
    ui.add_label({"A score over both"}, {.z_order = 2});
    game.click({10, 10});
    game.click({70, 10});
    EXPECT_EQ(heard, "high low ");
}

TEST_F(Screen, TwoFingersHoldTwoButtonsAndATouchThatIsAlsoTheMouseCountsOnce) {
    add_button(ui, "a", {.size = {50, 20}});
    add_button(ui, "b", {.position = {60, 0}, .size = {50, 20}});
    touch(1, {10, 10}, TouchPhase::began);
    touch(2, {70, 10}, TouchPhase::began);
    touch(2, {70, 10}, TouchPhase::ended);
    touch(1, {10, 10}, TouchPhase::cancelled);
    EXPECT_EQ(take_heard(), "b ");

    game.move_mouse({10, 10});
    game.hold(MouseButton::left);
    game.release(MouseButton::left);
    game.touch({3, {10, 10}, TouchPhase::began});
    touch(3, {10, 10}, TouchPhase::ended);
    EXPECT_EQ(heard, "a ");
}

TEST_F(Screen, KeysAndGamepadsMoveTheFocusByPlaceAndGoRound) {
    const StackPanel menu = ui.add_stack();
    add_button(menu, "top");
    add_button(menu, "off", {.enabled = false});
    add_button(menu, "hidden", {.visible = false});
    const StackPanel row = menu.add_stack({.row = true});
    add_button(row, "left");
    add_button(row, "right");
    menu.focus();

    press({Key::enter, Key::down, Key::space, Key::right, Key::right, Key::enter, Key::down, Key::enter});
    press({GamepadButton::left_stick_up, GamepadButton::south, Key::tab, Key::enter});
    press_with(Key::left_shift, Key::tab);
    press({Key::enter, Key::escape, Key::w});
    EXPECT_EQ(take_heard(), "top left right top left right left pause move.up ");

    menu.set_visible(false);
    press({Key::enter, Key::down});
    EXPECT_EQ(heard, "jump move.down ");
}

TEST_F(Screen, APageKeepsTheFocusToItselfAndGivesTheKeysBackWhenItIsHidden) {
    const Button hud = add_button(ui, "hud", {.size = {50, 20}, .z_order = 1});
    const StackPanel page = ui.add_stack({}, {.position = {0, 100}});
    add_button(page, "first");
    add_button(page, "second");
    const Button third = add_button(page, "third");
    page.focus();
    game.click({10, 10});
    press({Key::up, Key::enter});
    third.remove();
    press({Key::enter});
    const Dialog dialog = ui.add_dialog({});
    game.click({10, 10});
    dialog.remove();
    page.set_visible(false);
    press_with(Key::left_alt, Key::tab);
    press({Key::enter});
    EXPECT_EQ(heard, "hud third second hud jump ");
    EXPECT_FALSE(hud.focused());
}

TEST_F(Screen, ADialogsButtonCanReadItAndNoPressBeforeThatLeaksOut) {
    TextBox name;
    name = ui.add_dialog({.buttons = {{"OK", [&] { heard += name.text(); }}}}).add_text_box({.text = "Zoë"});
    press({Key::down});
    game.hold(Key::d);
    press({Key::enter});
    EXPECT_EQ(heard, "Zoë");
    EXPECT_FALSE(name.exists());
}

TEST_F(Screen, ADragAlongAPanelScrollsItAndOneAcrossMovesItsSlider) {
    const ScrollPanel panel = ui.add_scroll_panel({.size = {200, 100}});
    const Slider slider = panel.add_slider({.max = 10, .step = 3}, {.size = {0, 300}});
    drag({100, 80}, {102, 30});
    EXPECT_EQ(panel.offset(), 50);
    EXPECT_EQ(slider.value(), 0);
    drag({100, 50}, {390, 60});
    slider.focus();
    press({Key::left});
    EXPECT_EQ(slider.value(), 9);
}

TEST_F(Screen, TabBorrowsTheFocusUnlessTheGameHasBoundIt) {
    const Button button = add_button(ui, "map");
    press({Key::tab, Key::enter, Key::escape, Key::enter});
    EXPECT_EQ(take_heard(), "map jump ");

    game->input().actions().add_button("scores", {Key::tab});
    press({Key::tab});
    EXPECT_EQ(heard, "scores ");
    EXPECT_FALSE(button.focused());
}

TEST_F(Screen, AHeldKeyRepeatsMovesButNotClicksAndOnlyIfItsPressWasTaken) {
    game.hold(Key::right);
    game.advance_frames(1);
    const Dialog dialog = ui.add_dialog({});
    const Slider slider = dialog.add_slider({.max = 1000, .step = 1});
    add_button(dialog, "ok");
    game.advance(1s);
    game.release(Key::right);
    EXPECT_EQ(slider.value(), 0);

    game.press(Key::right, 1s);
    const float by_key = slider.value();
    game.press(GamepadButton::right, 1s);
    EXPECT_GT(by_key, 10);
    EXPECT_NEAR(slider.value() - by_key, 6, 2);
    game.press(Key::down);
    game.press(Key::enter, 1s);
    EXPECT_EQ(heard, "move.right ok ");
}

TEST_F(Screen, ADialogBlocksAllBehindItAndTheKeyThatClosesItGoesNoFurther) {
    const Button behind = add_button(ui, "behind", {.size = {50, 20}});
    behind.focus();
    game.hold(Key::d);
    game.advance_frames(1);
    const auto note = [this] { heard += "yes "; };
    const Dialog dialog = ui.add_dialog({.title = "Sure?", .buttons = {{"No"}, {"Yes", note}}});
    EXPECT_FALSE(game->input().held("move.right"));
    game.click({10, 10});
    press({Key::w, Key::right});

    game.hold(Key::space);
    game.advance(1s);
    EXPECT_FALSE(dialog.exists());
    EXPECT_FALSE(game->input().held("jump"));
    EXPECT_TRUE(behind.focused());
    EXPECT_EQ(heard, "move.right yes ");
}

TEST_F(Screen, CancellingClosesOnlyTheTopDialogAndOnlyIfItMayBe) {
    const Dialog title = ui.add_dialog({.cancellable = false});
    add_button(title, "play");
    const Button second = add_button(title, "options");
    press({Key::down});
    ui.add_dialog({.on_cancel = [this] { heard += "cancelled "; }});
    press({Key::enter, GamepadButton::east, Key::escape});
    EXPECT_EQ(heard, "cancelled ");
    EXPECT_TRUE(second.focused());

    title.set_visible(false);
    press({Key::escape});
    EXPECT_EQ(heard, "cancelled pause ");
}

TEST_F(Screen, ACaptureGetsTheNextPressAndNotTheOneThatBeganIt) {
    Connection capture;
    const Dialog dialog = ui.add_dialog({});
    dialog.add_button({"Jump", [&] {
                           capture = game->input().actions().capture_control(
                               [this](const Control& control) { heard += control.name() + " "; });
                       }});
    press({Key::enter, Key::escape, GamepadButton::south, GamepadButton::south});
    EXPECT_EQ(heard, "escape pad1_south ");
    EXPECT_TRUE(dialog.exists());
}

TEST_F(Screen, AFunctionMayRemoveEverythingAndStaleHandlesThrow) {
    const StackPanel menu = ui.add_stack();
    const Slider slider = menu.add_slider({.on_change = [this](float) { ui.clear(); }}, {.size = {100, 20}});
    drag({60, 10}, {80, 10});
    EXPECT_FALSE(slider.exists());
    slider.remove();
    EXPECT_ERROR(slider.value(), stale_handle, "has been removed");
    EXPECT_ERROR(menu.add_label({}), stale_handle, "has been removed");

    const Button last = ui.add_button({});
    game->dispose();
    EXPECT_FALSE(last.exists());
    EXPECT_ERROR(ui.toast("late"), invalid_state, "disposed");
}

TEST_F(Screen, APanelScrollsByWheelDragBarAndFocus) {
    const ScrollPanel panel = ui.add_scroll_panel({.size = {200, 100}});
    std::vector<Button> buttons(20);
    for (Button& button : buttons) {
        button = add_button(panel, "b", {.size = {0, 30}});
    }
    const Button below = add_button(ui, "below", {.position = {0, 105}, .size = {200, 20}, .z_order = -1});
    game.click({50, 50}, MouseButton::wheel_down);
    const float turned = panel.offset();
    EXPECT_GT(turned, 30);
    drag({50, 80}, {50, 30});
    EXPECT_FLOAT_EQ(panel.offset(), turned + 50);
    game.click({50, 110});
    EXPECT_EQ(heard, "below ");

    drag({198, 50}, {198, 290});
    EXPECT_NEAR(buttons.back().bounds().bottom(), 100, 10);
    buttons[2].focus();
    EXPECT_NEAR(buttons[2].bounds().y, 0, 10);
    press({Key::down, Key::down, Key::down, Key::down});
    EXPECT_TRUE(buttons[6].focused());
    EXPECT_NEAR(buttons[6].bounds().bottom(), 100, 10);
    buttons.back().focus();
    press({Key::down});
    EXPECT_FALSE(below.focused()) << "it is on another page";
}

TEST_F(Screen, FocusLeavesAPanelAtItsEnd) {
    const StackPanel page = ui.add_stack();
    const ScrollPanel panel = page.add_scroll_panel({.size = {200, 50}});
    add_button(panel, "first", {.size = {0, 40}});
    add_button(panel, "last", {.size = {0, 40}}).focus();
    const Button below = add_button(page, "below", {.size = {200, 20}});
    press({Key::down});
    EXPECT_TRUE(below.focused());
}

TEST_F(Screen, ALongTextInADialogScrollsWithTheKeys) {
    const Dialog dialog = ui.add_dialog({.text = std::string(100, '\n')});
    EXPECT_EQ(dialog.bounds().height, 300);
    press({Key::down});
    const float one_line = dialog.offset();
    EXPECT_GT(one_line, 0);
    press({GamepadButton::right_shoulder});
    EXPECT_GT(dialog.offset(), 10 * one_line);
}

}  // namespace
}  // namespace tethys::test
