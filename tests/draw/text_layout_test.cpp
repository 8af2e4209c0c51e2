#include <hb.h>

#include "draw/text/laid_text.hpp"
#include "support/dice.hpp"
#include "support/errors.hpp"
#include "support/printing.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_data.hpp"

namespace tethys::test {
namespace {

using testing::ElementsAre;

/// Each line's clusters, from left to right.
std::vector<std::string> lines_of(const TextLayout& layout) {
    std::vector<std::string> lines;
    for (const detail::TextLine& line : layout.laid().lines) {
        std::string& text = lines.emplace_back();
        for (std::size_t last = std::string::npos;
             const auto& glyph : std::span(layout.laid().glyphs).subspan(line.first, line.count)) {
            text += std::exchange(last, glyph.begin) == glyph.begin
                        ? ""
                        : layout.text().substr(glyph.begin, glyph.end - glyph.begin);
        }
    }
    return lines;
}

std::vector<std::uint32_t> glyphs_of(std::string_view text) {
    const TextLayout layout(text);
    std::vector<std::uint32_t> ids;
    std::ranges::transform(layout.laid().glyphs, std::back_inserter(ids), &detail::Glyph::id);
    return ids;
}

std::vector<std::uint32_t> glyphs_in_font(std::u32string_view characters) {
    std::vector<std::uint32_t> ids;
    for (const char32_t character : characters) {
        hb_font_get_nominal_glyph(detail::Typeface::built_in()->shaper(), character, &ids.emplace_back());
    }
    return ids;
}

struct Text : testing::Test {
    TextStyle blocks(float width = 0.0F, TextAlign align = TextAlign::start) {
        return {.font = Font::load(data, "blocks.ttf"), .size = 4.0F, .width = width, .align = align};
    }

    TestData data;
};

// Guarantee 20, with MixedTextIsDrawnAsWideAsItMeasures.
TEST_F(Text, ArabicLettersJoinAndRunFromRightToLeft) {
    // Unicode's own initial, medial and final forms of beh, yeh and teh; and lam with alef as one.
    EXPECT_EQ(glyphs_of("بيت"), glyphs_in_font(U"\uFE96\uFEF4\uFE91"));
    EXPECT_EQ(glyphs_of("لا"), glyphs_in_font(U"\uFEFB"));
}

TEST_F(Text, MixedDirectionsAreOrderedByTheParagraphsOwn) {
    EXPECT_EQ(glyphs_of("a אב 12 ג z"), glyphs_in_font(U"a \u05D2 12 \u05D1\u05D0 z"));
    EXPECT_EQ(glyphs_of("אב (xy) ג!"), glyphs_in_font(U"!\u05D2 (xy) \u05D1\u05D0"));
}

TEST_F(Text, ArabicNumbersStandFromRightToLeftEvenWithoutLetters) {
    EXPECT_EQ(glyphs_of("١٢ / ٣٤"), glyphs_in_font(U"\u0663\u0664 / \u0661\u0662"));
}

TEST_F(Text, ARightToLeftParagraphWrapsInReadingOrderAndStartsOnTheRight) {
    const float word = TextLayout("אאא").size().x;
    const TextLayout layout("אאא בבב", {.width = word + 4.0F});

    EXPECT_THAT(lines_of(layout), ElementsAre("אאא", "בבב"));
    EXPECT_FLOAT_EQ(layout.laid().glyphs.front().position.x, 4.0F);
}

TEST_F(Text, WrapsAtSpacesAndInsideOnlyAWordThatIsTooLong) {
    EXPECT_THAT(lines_of(TextLayout("LL TT  LLLLLLL T", blocks(20.0F))),
                ElementsAre("LL TT", "LLLLL", "LL T"));
    EXPECT_THAT(lines_of(TextLayout("LT", blocks(1.0F))), ElementsAre("L", "T"));
    EXPECT_THAT(lines_of(TextLayout("日本日。本", blocks(12.0F))), ElementsAre("日本", "日。本"));
}

TEST_F(Text, EveryKindOfLineEndIsOne) {
    EXPECT_THAT(lines_of(TextLayout("L\r\nT\n\nL\rT\n", blocks())), ElementsAre("L", "T", "", "L", "T", ""));
    EXPECT_EQ(TextLayout("L\r\nTTT", blocks()).size(), (Vec2{12.0F, 10.0F}));
    EXPECT_EQ(TextLayout("", blocks()).size(), (Vec2{0.0F, 5.0F}));
    EXPECT_EQ(TextLayout("\uFEFFL\tT", blocks()).size().x, 24.0F);
}

TEST_F(Text, LinesAreAlignedInTheWidth) {
    const auto left_of = [&](TextAlign align, std::size_t glyph) {
        return TextLayout("L T LLLL", blocks(18.0F, align)).laid().glyphs.at(glyph).position.x;
    };

    EXPECT_EQ(left_of(TextAlign::left, 0), 0.0F);
    EXPECT_EQ(left_of(TextAlign::center, 0), 3.0F);
    EXPECT_EQ(left_of(TextAlign::end, 0), 6.0F);
    EXPECT_EQ(left_of(TextAlign::justify, 2), 14.0F);
    EXPECT_EQ(left_of(TextAlign::justify, 3), 0.0F);
}

TEST_F(Text, NoLineStartsWithAClosingMarkOrEndsWithAnOpeningOne) {
    const auto lines = [](const std::string& first, const std::string& rest) {
        return lines_of(TextLayout(first + rest, {.width = TextLayout(first).size().x}));
    };
    EXPECT_THAT(lines("山山山", "”"), ElementsAre("山山", "山”"));
    EXPECT_THAT(lines("山山山", "ゃ"), ElementsAre("山山", "山ゃ"));
    EXPECT_THAT(lines("山山〖", "山"), ElementsAre("山山", "〖山"));
}

TEST_F(Text, ThaiIsNotShrunkForItsLackOfSpaces) {
    EXPECT_EQ(TextLayout("ภาษาไทยเป็นภาษา", {.width = 60, .height = 500}).size(),
              TextLayout("ภาษาไทยเป็นภาษา", {.width = 60}).size());
}

TEST_F(Text, AFlagIsOneCluster) { EXPECT_EQ(TextLayout("🇯🇵🇫🇷").cluster_end(0), 8U); }

TEST_F(Text, ShrinksUntilItFitsItsHeightWithWholeWords) {
    const TextLayout fitted("Extraordinarily long words", {.size = 30, .width = 100, .height = 50});
    EXPECT_THAT(lines_of(fitted), ElementsAre("Extraordinarily", "long words"));
    EXPECT_GT(fitted.size().x, 94.0F);
    EXPECT_LE(fitted.size().y, 50.0F);
    EXPECT_EQ(TextLayout("Go", {.width = 100, .height = 50}).size(), TextLayout("Go").size());
}

TEST_F(Text, TakesEachCharacterFromTheFirstFontThatHasIt) {
    const auto typefaces = [](const Font& font) {
        const TextLayout layout("L日x", {.font = font});
        std::string found;
        for (const auto& glyph : layout.laid().glyphs) {
            found +=
                layout.laid().typefaces[glyph.typeface].typeface == detail::Typeface::built_in().snapshot()
                    ? 'd'
                    : 'b';
        }
        return found;
    };

    EXPECT_EQ(typefaces(blocks().font), "bbd");
    EXPECT_EQ(typefaces(Font().with_fallback(blocks().font)), "dbd");
}

TEST_F(Text, BadBytesAndMissingCharactersShowAReplacementMarkAndNothingIsMarkup) {
    EXPECT_EQ(glyphs_of("a\xFFz\x01日\xC3"), glyphs_in_font(U"a\uFFFDz\uFFFD\uFFFD\uFFFD"));
    EXPECT_EQ(glyphs_of("<b>{0}%s&lt;"), glyphs_in_font(U"<b>{0}%s&lt;"));
}

TEST_F(Text, AClusterHoldsALetterWithItsMarksAndAWholeEmoji) {
    EXPECT_EQ(TextLayout("e\u0301\u0323x").cluster_end(0), 5U);
    EXPECT_EQ(TextLayout("L\u0301T", blocks()).cluster_end(0), 3U);
    EXPECT_EQ(TextLayout("\U0001F469\u200D\U0001F680x").cluster_end(0), 11U);
    EXPECT_EQ(TextLayout("\U0001F1EB\U0001F1F7\U0001F1E9\U0001F1EA").cluster_end(0), 8U);
    EXPECT_EQ(TextLayout("\U0001F44B\U0001F3FDx").cluster_end(0), 8U);
    EXPECT_EQ(TextLayout("a\r\nb").cluster_end(1), 3U);
}

TEST_F(Text, AnyBytesAreLaidOutInClustersThatCoverThemAndFitTheirOwnWidth) {
    constexpr std::array parts{"a",      "fi",     " ",  "\n",   "\r",   "ب", "ש", "\u0301", "\u200D",
                               "\u202E", "\u2067", "日", "\xE2", "\x80", "-", "7", "("};
    Dice dice(1);
    for (int round = 0; round < 500; ++round) {
        std::string text;
        for (int count = dice.between(0, 20); count > 0; --count) {
            text += dice.pick(parts);
        }
        const TextLayout layout(text);
        const auto& ends = layout.laid().cluster_ends;

        ASSERT_EQ(std::ranges::adjacent_find(ends, std::greater_equal<>()), ends.end()) << text;
        ASSERT_EQ(ends.empty() ? 0 : ends.back(), text.size()) << text;
        ASSERT_EQ(TextLayout(text, {.width = layout.size().x}).line_count(), layout.line_count()) << text;
    }
}

TEST_F(Text, ADamagedFontIsAnErrorThatNamesIt) {
    const ScratchFolder folder;
    const std::string whole = data.mounts().read("blocks.ttf");
    const auto load = [&](const std::string& bytes) {
        folder.write("bad.ttf", bytes);
        ResourceCache cache;
        Font::load(cache, folder.path("bad.ttf"));
    };

    EXPECT_ERROR(load(""), malformed, "bad.ttf: is not a TrueType, OpenType or WOFF font");
    EXPECT_ERROR(load(whole.substr(0, whole.size() - 20)), malformed, "bad.ttf: is cut off");
    EXPECT_ERROR(load(std::string(whole).replace(whole.find("head"), 4, "heax")), malformed,
                 "bad.ttf: is damaged");
    const auto* const record = reinterpret_cast<const unsigned char*>(&whole[whole.find("glyf")]);
    EXPECT_ERROR(load(std::string(whole).replace(record[10] * 256 + record[11], 40, 40, '\x7F')), malformed,
                 "bad.ttf: is damaged: a glyph");
    EXPECT_ERROR(load("wOF2 and so on"), unsupported, "bad.ttf: is a WOFF2 font");
}

TEST_F(Text, AFailedChangeLeavesTheLayoutAsItWas) {
    TextLayout layout("LT", blocks());

    EXPECT_ERROR(layout.set(std::string(TextLayout::max_bytes + 1, 'a'), {}), limit_exceeded,
                 "the limit is 1048576");
    EXPECT_ERROR(layout.set("x", {.size = 0.0F}), invalid_argument, "the size of text");
    EXPECT_EQ(layout.size(), (Vec2{8.0F, 5.0F}));
}

}  // namespace
}  // namespace tethys::test
