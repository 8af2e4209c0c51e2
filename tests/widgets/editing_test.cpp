#include "widgets/screen.hpp"

namespace tethys::test {
namespace {

class Editing : public Screen {
protected:
    TextBox add_box(const std::string& text, int lines = 1) {
        TextBox box = ui.add_text_box(
            {.text = text, .on_submit = [this](const std::string& all) { heard += all; }, .lines = lines});
        box.focus();
        return box;
    }

    void type_each(std::string_view letters) {
        for (const char letter : letters) {
            game.type(std::string(1, letter));
        }
    }
};

TEST_F(Editing, BackspaceTakesOneLetterOfALigatureAndAllOfAFlag) {
    const TextBox box = add_box("لا🇯🇵");
    press({Key::backspace, Key::backspace});
    EXPECT_EQ(box.text(), "ل");
}

TEST_F(Editing, UndoTakesBackAWordAndRedoBringsItAgain) {
    const TextBox box = add_box("");
    type_each("one two");
    press_with(Key::left_control, Key::z);
    EXPECT_EQ(box.text(), "one ");
    press_with(Key::left_control, Key::y);
    EXPECT_EQ(box.text(), "one two");
}

TEST_F(Editing, WhatAnUndoBringsBackIsNotSelected) {
    const TextBox box = add_box("abc");
    press({Key::backspace});
    press_with(Key::left_control, Key::z);
    game.type("d");
    game.advance_frames(1);
    EXPECT_EQ(box.text(), "abcd");
}

TEST_F(Editing, ADoubleClickSelectsAWord) {
    const TextBox box = add_box("one three, five");
    game.click({60, 15});
    game.click({60, 15});
    game.type("2");
    game.advance_frames(1);
    EXPECT_EQ(box.text(), "one 2, five");
}

TEST_F(Editing, SeveralLinesTakeEnterAndTheArrows) {
    const TextBox box = add_box("11\r\n\r\n2222", 3);
    press({Key::left, Key::left, Key::left, Key::up, Key::up, Key::end, Key::enter});
    game.type("x");
    press_with(Key::left_control, Key::enter);
    EXPECT_EQ(heard, "11\nx\n\n2222");
}

TEST_F(Editing, AGamepadTypesOnTheScreen) {
    const TextBox box = add_box("ab");
    press({GamepadButton::south, GamepadButton::west, GamepadButton::down, GamepadButton::south});
    game.click_on("a/A");
    game.click_on("Z");
    game.click_on("Done");
    EXPECT_EQ(heard, "aqZ");
    EXPECT_TRUE(box.focused());
}

}  // namespace
}  // namespace tethys::test
