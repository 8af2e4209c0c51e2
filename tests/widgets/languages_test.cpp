#include "support/scratch_folder.hpp"
#include "widgets/screen.hpp"

namespace tethys::test {
namespace {

class Localised : public Screen {
protected:
    Localised() {
        folder.write("xx.po",
                     "msgid \"Go\"\nmsgstr \"Go on and on\"\nmsgid \"[b]Go[/b]\"\nmsgstr \"[b]Slip\"");
        game->assets().mounts().mount(folder.path());
        translations.add({.code = "en"});
        translations.add({.code = "xx", .file = "xx.po"});
        translations.add({.code = "ar"});
    }

    ScratchFolder folder;
    Translations& translations = game->translations();
};

TEST_F(Localised, WidgetsChangeWithTheLanguageUnlessTheyAreToldNotTo) {
    const Label translated = ui.add_label({"Go"});
    const Label name = ui.add_label({"Go"}, {.translate = false});
    const float width = name.bounds().width;
    translations.set_current("xx");
    EXPECT_EQ(translated.bounds().width, TextLayout("Go on and on").size().x);
    EXPECT_EQ(name.bounds().width, width);
}

TEST_F(Localised, ATranslationWithBadMarkupShowsTheSource) {
    const Label label = ui.add_label({.text = "[b]Go[/b]", .markup = true});
    const Rect before = label.bounds();
    translations.set_current("xx");
    EXPECT_EQ(label.bounds(), before);
}

TEST_F(Localised, ARestoreLeavesTheLanguageAsItIs) {
    const Snapshot before = game->engine().snapshot();
    translations.set_current("xx");
    game->engine().restore(before);
    EXPECT_EQ(translations.current().code, "xx");
}

TEST_F(Localised, RightToLeftMirrorsRowsPinsAndSliders) {
    const StackPanel row = ui.add_stack({.row = true});
    const Slider slider = row.add_slider({.step = 0.5F});
    const Button second = add_button(row, "second");
    translations.set_current("ar");
    EXPECT_FLOAT_EQ(slider.bounds().right(), 400.0F);
    EXPECT_LT(second.bounds().x, slider.bounds().x);
    slider.focus();
    press({Key::left});
    EXPECT_EQ(slider.value(), 0.5F);
}

class OptionsPage : public ::testing::Test {
protected:
    struct Game : GameHost {
        void create_initial_scene() override {
            input().actions().add_button("jump", {Key::space, GamepadButton::south});
            translations().add({.code = "en", .name = "English"});
            translations().add({.code = "de", .name = "Deutsch"});
            translations().prefer({"en"});
            audio().master().set_gain(0.5F);
        }
    };

    std::unique_ptr<testing::Driven<Game>> start() const {
        auto game = std::make_unique<testing::Driven<Game>>(
            testing::Options{.size = Size{500, 400}, .user_folder = folder.path()});
        game->advance_frames(1);
        (*game)->ui().add_options_page({.actions = std::vector<OptionRow>{{"jump"}}}).focus();
        return game;
    }

    ScratchFolder folder;
};

TEST_F(OptionsPage, ItsSettingsApplyFromTheStartOfTheNextRun) {
    auto game = start();
    game->press(Key::left);
    for (const char* const text : {"English", "Deutsch", "100%", "150%", "Space"}) {
        game->click_on(text);
    }
    game->press(Key::j);
    game.reset();
    EXPECT_THAT(Mounts().read(folder.path("options.json")), ::testing::HasSubstr(": 0.45\n"));

    game = start();
    EXPECT_FLOAT_EQ((*game)->audio().master().gain(), 0.45F);
    EXPECT_EQ((*game)->translations().current().code, "de");
    EXPECT_EQ((*game)->ui().add_label({"a"}).bounds().size(), TextLayout("a", {.size = 24}).size());
    EXPECT_THAT((*game)->input().actions().bindings("jump"),
                ::testing::ElementsAre(GamepadButton::south, Key::j));
}

TEST_F(OptionsPage, ADamagedFileIsSetAside) {
    folder.write("options.json", R"({"version": 1, "text_scale": 90})");
    start()->press(Key::left);
    EXPECT_EQ(Mounts().read(folder.path("options.old.json")), R"({"version": 1, "text_scale": 90})");
}

}  // namespace
}  // namespace tethys::test
