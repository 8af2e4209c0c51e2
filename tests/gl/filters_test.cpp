// Filters on a canvas's groups, with the pixels that their descriptions ask for.

#include "support/each_renderer.hpp"
#include "support/errors.hpp"

namespace tethys::test {
namespace {

class Filtering : public EachRenderer {
protected:
    Bitmap filtered(const Bitmap& pixels, const Filters& filters, float zoom = 1.0F) {
        const Vec2 size = pixels.size().to_vec2() * zoom;
        return picture_of({static_cast<int>(size.x), static_cast<int>(size.y)}, [&](Canvas& canvas) {
            canvas.scale({zoom, zoom});
            const auto group = canvas.group({.filters = filters});
            canvas.draw_image(Image(pixels), Vec2{});
        });
    }

    std::string shown(std::string_view text, const Filters& filters, float zoom = 1.0F) {
        return text_of(filtered(picture(text), filters, zoom));
    }

    void expect_color(Color from, const Filters& filters, Color to) {
        const Color made = filtered(Bitmap({1, 1}, from), filters).get(0, 0);
        EXPECT_LE(distance(made.to_pixel(), to.to_pixel()), 1) << made << " is not " << to;
    }
};

TETHYS_ON_EACH_RENDERER(Filtering);

TEST_P(Filtering, APaletteSwapsEachPixelOnce) {
    EXPECT_EQ(shown("abc.d", {.palette = {{ink('a'), ink('b')},
                                          {ink('b'), ink('c')},
                                          {ink('a'), ink('z')},
                                          {ink('d'), ink('.')}}}),
              "bcc..");
}

TEST_P(Filtering, APaletteKeepsAPixelsOpacity) {
    expect_color(ink('a').faded(0.5F), {.palette = {{ink('a'), ink('b')}}}, ink('b').faded(0.5F));
}

TEST_P(Filtering, AFlashCoversColoursAndKeepsTheShape) {
    EXPECT_EQ(shown("a.b", {.flash = ink('x')}), "x.x");
    expect_color({200, 0, 100, 128}, {.flash = {0, 200, 100, 128}}, {100, 100, 100, 128});
}

TEST_P(Filtering, NoSaturationLeavesAColoursBrightness) {
    expect_color({0, 255, 0}, {.saturation = 0}, {182, 182, 182});
}

TEST_P(Filtering, AThirdOfATurnOfHueMakesRedGreen) {
    expect_color({255, 0, 40}, {.hue = Angle::from_degrees(120)}, {40, 255, 0});
}

TEST_P(Filtering, AColourMatrixWorksOnStraightColours) {
    const Filters negative{.color_matrix = {-1, 0, 0, 0, 1, 0, -1, 0, 0, 1, 0, 0, -1, 0, 1, 0, 0, 0, 0, 1}};
    expect_color({255, 0, 255, 51}, negative, {0, 255, 0});
    expect_color(colors::transparent, negative, colors::transparent);
}

TEST_P(Filtering, AnOutlineGrowsWithTheZoom) {
    EXPECT_EQ(shown("..../.a../..../....", {.outline = OutlineOptions{ink('o')}}), "ooo./oao./ooo./....");
    EXPECT_EQ(shown("a..", {.outline = OutlineOptions{ink('o')}}, 2), "aaoo../aaoo..");
}

TEST_P(Filtering, ADropShadowLiesBehind) {
    EXPECT_EQ(shown("...../.ab../.....", {.drop_shadow = DropShadowOptions{ink('s'), {1, 1}}}),
              "...../.ab../..ss.");
    EXPECT_EQ(shown(".ab..", {.drop_shadow = DropShadowOptions{ink('s'), {1, 0}}}), ".abs.");
}

TEST_P(Filtering, ABlurOfAnyRadiusLeavesAnEvenPictureAsItIsUpToItsEdges) {
    for (const float radius : {0.3F, 2.0F, 8.0F, 9.0F, 40.0F, 256.0F}) {
        EXPECT_TRUE(
            same_pixels(filtered(Bitmap({37, 21}, ink('a')), {.blur = radius}), Bitmap({37, 21}, ink('a'))))
            << radius;
    }
}

TEST_P(Filtering, ABlurSpreadsAnEdgeEvenlyOverItsRadius) {
    Bitmap half({256, 8}, colors::black);
    for (int y = 0; y < 8; ++y) {
        std::ranges::fill(half.row(y).subspan(128), colors::white.to_pixel());
    }
    for (const int radius : {4, 16, 64}) {
        const Bitmap soft = filtered(half, {.blur = static_cast<float>(radius)});
        EXPECT_NEAR(soft.get(127, 4).red + soft.get(128, 4).red, 255, 2) << radius;
        const Color outside = soft.get(127 - radius / 2, 4);
        EXPECT_NEAR(outside.red, 27, 14) << radius;
        EXPECT_EQ(soft.get(127 - radius * 3 / 2, 4), colors::black) << radius;
    }
}

TEST_P(Filtering, OnlyWhatIsBrightBlooms) {
    Bitmap lamps({40, 1}, colors::black);
    lamps.set(10, 0, {255, 128, 0});
    lamps.set(30, 0, {120, 120, 120});

    const Bitmap shining = filtered(lamps, {.bloom = BloomOptions{.radius = 3, .threshold = 0.5F}});

    EXPECT_GT(shining.get(11, 0).red, 40);
    EXPECT_NEAR(shining.get(11, 0).red, 2 * shining.get(11, 0).green, 2);
    EXPECT_EQ(shining.get(30, 0), lamps.get(30, 0));
    EXPECT_EQ(shining.get(31, 0), colors::black);
}

TEST_P(Filtering, AMaskIsAFigureOrAPictureAndMayCutAHole) {
    const figure::Rectangle middle{{1, 0, 2, 1}};
    EXPECT_EQ(shown("abcd", {.mask = MaskOptions{.figure = middle}}), ".bc.");
    EXPECT_EQ(shown("abcd", {.mask = MaskOptions{.figure = middle, .inverted = true}}), "a..d");
    EXPECT_EQ(shown("ab.d", {.mask = MaskOptions{.image = Image(picture(".x")), .area = {0, 0, 4, 1}}}),
              "...d");
}

TEST_P(Filtering, AMaskWithNothingUnderItDoesNotShow) {
    const auto draw = [](Canvas& canvas) {
        const auto group = canvas.group({.filters = {.mask = MaskOptions{.figure = figure::Circle{9}}}});
    };
    EXPECT_EQ(text_of(picture_of({2, 1}, draw, ink('b'))), "bb");
}

TEST_P(Filtering, ComeInTheOrderOfTheirFields) {
    EXPECT_EQ(shown("..a...", {.palette = {{ink('a'), ink('b')}, {ink('o'), ink('z')}},
                               .outline = OutlineOptions{ink('o')},
                               .drop_shadow = DropShadowOptions{ink('s'), {1, 0}},
                               .mask = MaskOptions{.figure = figure::Rectangle{{2, 0, 9, 1}}}}),
              "..bos.");
}

TEST(Filters, ThoseBeyondTheirLimitsAreRefusedAndLeaveNoGroupOpen) {
    Canvas canvas({1, 1});
    const auto open = [&](const Filters& filters) {
        const auto group = canvas.group({colors::black, {}, filters});
    };
    EXPECT_ERROR(open({.blur = 300}), invalid_argument, "a blur's radius");
    EXPECT_ERROR(open({.color_matrix = {1, 2}}), invalid_argument, "has 2 numbers");
    EXPECT_ERROR(open({.palette = std::vector<ColorSwap>(257)}), invalid_argument, "a palette's swaps");
    EXPECT_ERROR(open({.mask = MaskOptions{}}), invalid_argument, "needs a figure or an image");
    canvas.scale({1e30F, 1e30F});
    EXPECT_ERROR(open({.mask = MaskOptions{.figure = figure::Polygon{{{0, 0}, {1e30F, 0}, {0, 1}}}}}),
                 invalid_argument, "finite");
    canvas.set_transform({});
    canvas.fill_rect({0, 0, 1, 1}, ink('a'));

    EXPECT_EQ(text_of(rendered(canvas.finish())), "a");
}

}  // namespace
}  // namespace tethys::test
