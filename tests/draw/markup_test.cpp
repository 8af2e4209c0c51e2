#include "draw/text/laid_text.hpp"
#include "support/errors.hpp"
#include "support/printing.hpp"
#include "support/test_data.hpp"

namespace tethys::test {
namespace {

TextLayout marked(std::string_view text) { return TextLayout(text, {.markup = true}); }

std::vector<std::uint32_t> ids_of_glyphs(const TextLayout& layout) {
    std::vector<std::uint32_t> ids;
    std::ranges::transform(layout.laid().glyphs, std::back_inserter(ids), &detail::Glyph::id);
    return ids;
}

TEST(MarkedText, IsTextUnlessItIsAskedFor) {
    EXPECT_EQ(TextLayout("[b]a[/b]").plain_text(), "[b]a[/b]");
    EXPECT_EQ(marked("[b]a[/b] [[b]").plain_text(), "a [b]");
    EXPECT_EQ(marked("[b]a[/b]").text(), "[b]a[/b]");
}

TEST(MarkedText, AColourChangesNeitherKerningNorJoiningNorOrder) {
    EXPECT_EQ(marked("A[color=#ff0000]V[/color]").size(), TextLayout("AV").size());
    EXPECT_EQ(ids_of_glyphs(marked("a ب[color=#ff0000]ي[/color]ت z")), ids_of_glyphs(TextLayout("a بيت z")));
}

TEST(MarkedText, NoLigatureReachesIntoAnotherSpan) {
    EXPECT_EQ(marked("fi").laid().glyphs.size(), 1U);
    EXPECT_EQ(marked("[u]f[/u]i").laid().glyphs.size(), 2U);
}

TEST(MarkedText, ALargerSpanMakesOnlyItsOwnLineHigher) {
    const float more = TextLayout("b", {.size = 32}).size().y - TextLayout("b").size().y;
    EXPECT_NEAR(marked("a\n[size=200%]b[/size]\nc").size().y, TextLayout("a\nb\nc").size().y + more, 0.01F);
    EXPECT_EQ(marked("[size=32]b[/size]").size(), TextLayout("b", {.size = 32}).size());
}

TEST(MarkedText, FontsAndPicturesComeFromTheStyle) {
    TestData data;
    const TextStyle style{.size = 4,
                          .markup = true,
                          .fonts = {{"blocks", Font::load(data, "blocks.ttf")}},
                          .pictures = {{"dot", Image(Bitmap({3, 2}))}}};
    EXPECT_EQ(TextLayout("[font=blocks]LT[/font][img=dot][img=dot]", style).size().x, 14.0F);
    EXPECT_ERROR(TextLayout("[img=dog]", style), not_found, "did you mean \"dot\"");
}

TEST(MarkedText, ALinkIsFoundUnderItsLetters) {
    const TextLayout layout = marked("see [link=shop]here[/link]");
    EXPECT_EQ(layout.link_at({layout.size().x - 2, 8}), "shop");
    EXPECT_EQ(layout.link_at({2, 8}), std::nullopt);
}

TEST(MarkedText, AFaultIsNamedWithItsPlace) {
    EXPECT_ERROR(marked("a\né[b]c"), malformed, "line 2, character 2 of \"a\": [b] is never closed");
    EXPECT_ERROR(marked("[b][i]a[/b][/i]"), malformed, "[/b] stands where [/i] is due");
    EXPECT_ERROR(marked("[colour=#ff0000]"), malformed, "did you mean \"color\"");
    EXPECT_ERROR(marked("[color=red]a[/color]"), malformed, "a colour such as #ff0000");
    EXPECT_ERROR(marked("[size=0]a[/size]"), malformed, "from 1 to 1024");
    EXPECT_ERROR(marked("a[b"), malformed, "has no ]");
}

TEST(MarkedText, NestingIsLimited) {
    std::string deep;
    for (int level = 0; level <= 32; ++level) {
        deep += "[b]";
    }
    EXPECT_ERROR(marked(deep), limit_exceeded, "at most 32 deep");
}

TEST(MarkedText, AFaultLeavesALayoutAsItWas) {
    TextLayout layout = marked("[b]a[/b]");
    EXPECT_ERROR(layout.set("[b]", layout.style()), malformed, "never closed");
    EXPECT_EQ(layout.text(), "[b]a[/b]");
}

TEST(MarkedText, EscapedTextStaysText) {
    for (const std::string name : {"[b]", "[[", "a]", "[/i][img=x]["}) {
        EXPECT_EQ(marked("[i]" + escape_markup(name) + "[/i]").plain_text(), name);
    }
}

}  // namespace
}  // namespace tethys::test
