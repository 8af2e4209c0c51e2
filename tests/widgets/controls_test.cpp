#include "support/dice.hpp"
#include "widgets/screen.hpp"

namespace tethys::test {
namespace {

TEST_F(Screen, ACheckBoxTellsOnlyOfThePlayersChanges) {
    const CheckBox box = ui.add_check_box({.on_change = [this](bool on) { heard += on ? "on " : "off "; }});
    box.set_checked(true);
    game.click(box.bounds().center());
    box.focus();
    press({Key::space});
    EXPECT_EQ(heard, "off on ");
    EXPECT_TRUE(box.checked());
}

TEST_F(Screen, ARadioGroupChangesOnAClickOrAcceptAndNotInPassing) {
    const StackPanel page = ui.add_stack();
    const RadioGroup group =
        page.add_radio_group({{"a", "b", "c"}, 0, [this](int index) { heard += std::to_string(index); }});
    const Button next = add_button(page, "next");
    game.click(group.bounds().center());
    group.focus();
    press({Key::enter, Key::up, Key::enter, Key::down, Key::down, Key::down});
    EXPECT_EQ(heard, "10");
    EXPECT_EQ(group.selected(), 0);
    EXPECT_TRUE(next.focused());
}

TEST_F(Screen, ASliderKeepsToItsStepsAndFollowsADragBeyondItself) {
    std::vector<float> told;
    const Slider slider = ui.add_slider({.value = 13,
                                         .min = 10,
                                         .max = 20,
                                         .step = 5,
                                         .on_change = [&](float value) { told.push_back(value); }},
                                        {.size = {200, 20}});
    EXPECT_EQ(slider.value(), 15);
    drag({100, 10}, {390, 200});
    slider.focus();
    press({Key::right, Key::left, Key::home});
    EXPECT_EQ(told, (std::vector<float>{20, 15, 10}));
}

TEST_F(Screen, AProgressBarIsFilledToItsValue) {
    const ProgressBar bar = ui.add_progress_bar({.value = 7, .color = colors::white}, {.size = {200, 10}});
    EXPECT_EQ(bar.value(), 1);
    bar.set_value(0.25F);
    game.advance_frames(1);
    EXPECT_EQ(game.screenshot().get(48, 5), colors::white);
    EXPECT_EQ(game.screenshot().get(52, 5), ui.theme().well);
}

TEST_F(Screen, AListSelectsScrollsAndActivates) {
    const ListBox list =
        ui.add_list_box({.items = std::vector<std::string>(100'000, "item"),
                         .rows = 4,
                         .on_select = [this](int index) { heard += std::to_string(index) + " "; },
                         .on_activate = [this](int index) { heard += "!" + std::to_string(index) + " "; }});
    const Vec2 second_row{20, list.bounds().height * 3 / 8};
    game.click(second_row);
    game.click(second_row);
    list.focus();
    press({Key::down, Key::end, Key::enter});
    game.click(second_row);
    EXPECT_EQ(heard, "1 !1 2 99999 !99999 99997 ");

    list.set_items({"only"});
    EXPECT_EQ(list.selected(), std::nullopt);
    game.click(second_row);
    EXPECT_EQ(list.selected(), std::nullopt);
}

class Typing : public Screen {
protected:
    void type(const std::string& text) {
        game.type(text);
        game.advance_frames(1);
    }

    TextBox box = ui.add_text_box(
        {.max_length = 12, .on_submit = [this](const std::string& text) { heard += text + " "; }},
        {.size = {200, 30}});
};

TEST_F(Typing, AClickTakesTheKeysUntilEscapeOrAClickElsewhere) {
    type("unheard");
    game.click({10, 10});
    EXPECT_TRUE(ui.typing());
    press({Key::w, Key::space});
    type("w ");
    press({Key::enter, Key::escape, Key::w});
    game.click({10, 10});
    game.click({300, 200});
    type("unheard");
    EXPECT_EQ(heard, "w  move.up fire ");
    EXPECT_EQ(box.text(), "w ");
}

TEST_F(Typing, EditingGoesByWhatAReaderTakesForALetter) {
    box.focus();
    type("fi ë e\u0301");
    press({Key::backspace, Key::left, Key::backspace, Key::home, Key::right, Key::delete_forward});
    EXPECT_EQ(box.text(), "f  ");
}

TEST_F(Typing, SelectionsAndWordsAreReplaced) {
    box.set_text("one two six");
    box.focus();
    press_with(Key::left_control, Key::backspace);
    EXPECT_EQ(box.text(), "one two ");
    press_with(Key::left_control, Key::left);
    press_with(Key::left_shift, Key::home);
    type("1");
    EXPECT_EQ(box.text(), "1two ");
    drag({190, 10}, {1, 10});
    type("2");
    EXPECT_EQ(box.text(), "2");
    press_with(Key::left_control, Key::a);
    press_with(Key::left_control, Key::x);
    EXPECT_EQ(box.text(), "");
}

TEST_F(Typing, TextIsKeptToOneLineAndItsLength) {
    box.focus();
    type("a\r\nb\téééééééééé");
    EXPECT_EQ(box.text(), "a  b ééééééé");
    type("x");
    EXPECT_EQ(box.text(), "a  b ééééééé");
}

TEST_F(Typing, RandomEditingNeverSplitsACharacter) {
    const std::array keys{Key::left, Key::right, Key::home, Key::end, Key::backspace, Key::delete_forward};
    const std::array pieces{"ffi", " ", "é", "\u0301", "אב", "لا", "😀", "\u200D"};
    const std::array modifiers{Key::left_shift, Key::left_control, Key::left_alt};
    Dice dice(1);
    box.focus();
    for (int turn = 0; turn < 400; ++turn) {
        dice.one_in(3) ? type(dice.pick(pieces)) : press_with(dice.pick(modifiers), dice.pick(keys));
        std::string rest = box.text();
        for (const std::string piece : {"f", "i", " ", "é", "\u0301", "א", "ב", "ل", "ا", "😀", "\u200D"}) {
            while (rest.find(piece) != std::string::npos) {
                rest.erase(rest.find(piece), piece.size());
            }
        }
        ASSERT_EQ(rest, "") << turn;
    }
}

}  // namespace
}  // namespace tethys::test
