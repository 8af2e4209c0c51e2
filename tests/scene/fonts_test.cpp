#include "scene/stage.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_data.hpp"

namespace tethys::test {
namespace {

struct Fonts : Stage {
    Fonts() { data.mounts().mount(folder.path()); }

    /// Its white pixels are #.
    static std::string picture_in(const TextStyle& style, std::string_view text, Size size) {
        const Bitmap pixels = drawn(size, [&](Canvas& canvas) { canvas.draw_text(text, {}, style); });
        std::string rows;
        for (int index = 0; index < size.width * size.height; ++index) {
            rows += index > 0 && index % size.width == 0 ? "/" : "";
            rows += pixels.get(index % size.width, index / size.width) == colors::white ? '#' : '.';
        }
        return rows;
    }

    Font load_changed(const std::string& file, std::string_view old, std::string_view with) {
        std::string bytes = data.mounts().read(file);
        folder.write("changed.fnt", bytes.replace(bytes.find(old), old.size(), with));
        data.release_unused();
        return Font::load(data, "changed.fnt");
    }

    TestData data;
    ScratchFolder folder;
};

TEST_F(Fonts, ABitmapFontIsTheSameInItsThreeEncodings) {
    for (const char* const file : {"squares.fnt", "squares-xml.fnt", "squares-binary.fnt"}) {
        const TextStyle style{.font = Font::load(data, file), .size = 6};
        EXPECT_EQ(TextLayout("AB\nBA", style).size(), Vec2(9, 14)) << file;
        EXPECT_EQ(picture_in(style, "AB", {8, 5}), "......../###...../###...../###..##./###..##.") << file;
    }
}

TEST_F(Fonts, ABitmapFontIsEnlargedByWholePixels) {
    EXPECT_EQ(picture_in({.font = Font::load(data, "squares.fnt"), .size = 12}, "A", {7, 3}),
              "......./......./######.");
}

TEST_F(Fonts, ADamagedBitmapFontIsAnErrorWithItsLine) {
    EXPECT_ERROR(load_changed("squares.fnt", "x=4", "x=7"), malformed,
                 "changed.fnt:6: character 66 lies outside its page");
    EXPECT_ERROR(load_changed("squares.fnt", "base=5", "base=five"), malformed,
                 "changed.fnt:2: `base` must be a number");
    EXPECT_ERROR(load_changed("squares.fnt", "count=1", "count=2"), malformed, "is cut off");
    EXPECT_ERROR(load_changed("squares-xml.fnt", "squares.png", "gone.png"), not_found,
                 "changed.fnt:5: needs the page");
    EXPECT_ERROR(load_changed("squares-xml.fnt", "<chars", "<distanceField/><chars"), unsupported,
                 "distance field");
    EXPECT_ERROR(load_changed("squares-binary.fnt", "\xFF\xFF", ""), malformed, "is cut off");
}

TEST_F(Fonts, AWoffIsTheFontThatItHolds) {
    EXPECT_EQ(picture_in({.font = Font::load(data, "blocks.woff"), .size = 4}, "LT", {8, 5}),
              picture_in({.font = Font::load(data, "blocks.ttf"), .size = 4}, "LT", {8, 5}));
}

TEST_F(Fonts, AnEmojiKeepsItsColoursAndComesBeforeAPlainOne) {
    for (const char* const file : {"emoji-layers.ttf", "emoji-pictures.ttf"}) {
        const TextStyle style{.font = Font().with_fallback(Font::load(data, file)), .color = {0, 255, 0}};
        const Bitmap pixels = drawn({16, 16}, [&](Canvas& canvas) { canvas.draw_text("😀", {}, style); });
        EXPECT_EQ(pixels.get(3, 8), Color(255, 0, 0)) << file;
        EXPECT_EQ(pixels.get(12, 8), Color(0, 0, 255)) << file;
    }
}

TEST_F(Fonts, ASpanAndAPictureHaveTheirOwnColours) {
    const TextStyle style{.font = Font::load(data, "squares.fnt"),
                          .size = 6,
                          .color = {0, 255, 0},
                          .markup = true,
                          .pictures = {{"bar", Image(Bitmap({2, 7}, {0, 0, 255}))}}};
    const Bitmap pixels = drawn(
        {12, 7}, [&](Canvas& canvas) { canvas.draw_text("A[color=#ff0000]A[/color][img=bar]", {}, style); });
    EXPECT_EQ(pixels.get(1, 2), Color(0, 255, 0));
    EXPECT_EQ(pixels.get(6, 2), Color(255, 0, 0));
    EXPECT_EQ(pixels.get(11, 0), Color(0, 0, 255));
}

TEST_F(Fonts, ARevealWaitsAtAPauseAndRaisesItsEvents) {
    const TextBlock text = drawings.add_text({.text = "a[event=one][pause=1][event=two]b", .markup = true});
    const Connection events =
        text.text_events().text_event.connect([&](std::string_view name) { heard.emplace_back(name); });
    text.reveal({.per_second = 10});
    pass(1100ms);
    EXPECT_THAT(heard, testing::ElementsAre("one"));
    pass(150ms);
    EXPECT_THAT(heard, testing::ElementsAre("one", "two"));
    EXPECT_FALSE(text.revealing());
}

TEST_F(Fonts, APauseBeforeAWordComesBeforeThatShows) {
    const TextBlock text = drawings.add_text({.text = "one [pause=1]two three", .markup = true});
    const Connection events =
        text.text_events().text_revealed.connect([&](std::string_view all) { heard.emplace_back(all); });
    text.reveal({.by = RevealUnit::word, .per_second = 10});
    pass(1s);
    EXPECT_THAT(heard, testing::ElementsAre("one "));
}

TEST_F(Fonts, AWaveMovesAsTimePasses) {
    view.set_target_rect({0, 0, 30, 20});
    view.camera().set_position({15, 10});
    drawings.add_text({.text = "[wave]ab[/wave]", .markup = true});
    const std::string before = shown();
    pass(200ms);
    EXPECT_NE(shown(), before);
}

}  // namespace
}  // namespace tethys::test
