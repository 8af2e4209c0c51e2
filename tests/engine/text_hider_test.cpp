#include <gmock/gmock.h>

#include "history/replay/text_hider.hpp"

namespace tethys::test {
namespace {

using KeyReports = std::vector<KeyboardReport>;

KeyReports recorded_by(detail::TextHider& hider, KeyReports reports, bool typing) {
    return hider.without_text({std::move(reports), {}, {}, {}}, typing).keyboard;
}

TEST(TextHider, CrossesOutTextAndTheClipboard) {
    detail::TextHider hider;
    EXPECT_EQ(recorded_by(hider, {TextEvent{"pé迷", true}, ClipboardText{"ab"}}, false),
              (KeyReports{TextEvent{"xxx", true}, ClipboardText{"xx"}}));
}

TEST(TextHider, LeavesOutTheKeysThatTypeAndKeepsThoseThatEdit) {
    detail::TextHider hider;
    EXPECT_EQ(
        recorded_by(hider,
                    {KeyChange{Key::p, true}, KeyChange{Key::keypad_7, true}, KeyChange{Key::space, true},
                     KeyChange{Key::backspace, true}, KeyChange{Key::left, true}},
                    true),
        (KeyReports{KeyChange{Key::backspace, true}, KeyChange{Key::left, true}}));
}

TEST(TextHider, TreatsAReleaseAsItTreatedThePress) {
    detail::TextHider hider;
    recorded_by(hider, {KeyChange{Key::w, true}}, false);
    EXPECT_EQ(recorded_by(hider, {KeyChange{Key::w, false}, KeyChange{Key::p, true}}, true),
              (KeyReports{KeyChange{Key::w, false}}));
    EXPECT_EQ(recorded_by(hider, {KeyChange{Key::p, false}}, false), KeyReports());
}

TEST(TextHider, KeepsAShortcutButNotWhatAltGrTypes) {
    detail::TextHider hider;
    const KeyReports paste{KeyChange{Key::left_control, true}, KeyChange{Key::v, true},
                           KeyChange{Key::right_alt, true}};
    EXPECT_EQ(recorded_by(hider, paste, true), paste);
    EXPECT_EQ(recorded_by(hider, {KeyChange{Key::q, true}}, true), KeyReports());
}

TEST(TextHider, LeavesOutTheSymbolsOfTypedKeys) {
    detail::TextHider hider;
    EXPECT_EQ(recorded_by(hider, {KeySymbol{Key::p, U'p'}}, true), KeyReports());
}

TEST(TextHider, ControlIsLetGoWithTheFocus) {
    detail::TextHider hider;
    recorded_by(hider, {KeyChange{Key::left_control, true}, FocusChange{false}, FocusChange{true}}, true);
    EXPECT_EQ(recorded_by(hider, {KeyChange{Key::p, true}}, true), KeyReports());
}

}  // namespace
}  // namespace tethys::test
