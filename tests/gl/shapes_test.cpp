// Shapes and text on both renderers, against what geometry says.

#include <numbers>

#include "support/each_renderer.hpp"
#include "support/errors.hpp"
#include "support/test_data.hpp"

namespace tethys::test {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr Color white = colors::white;

class Shapes : public EachRenderer {
protected:
    /// In pixels.
    template <class Draw>
    float area_of(const Draw& draw) {
        const Bitmap shown = picture_of({100, 100}, draw);
        float sum = 0.0F;
        for (int y = 0; y < 100; ++y) {
            for (const Pixel pixel : shown.row(y)) {
                sum += static_cast<float>(pixel >> 24U) / 255.0F;
            }
        }
        return sum;
    }

    TestData data;
};

TETHYS_ON_EACH_RENDERER(Shapes);

#define EXPECT_AREA(drawing, expected, error) \
    EXPECT_NEAR(area_of([&](Canvas& canvas) { drawing; }), expected, error)

TEST_P(Shapes, CoverTheirTrueAreas) {
    EXPECT_AREA(canvas.draw_circle({50.3F, 49.6F}, 30, {white}), 900 * pi, 2);
    EXPECT_AREA(canvas.draw_circle({50, 50}, 30, {.stroke = {white, 4}}), 240 * pi, 2);
    EXPECT_AREA(canvas.draw_ellipse({10, 30, 80, 40}, {white}), 800 * pi, 8);
    EXPECT_AREA(canvas.draw_rect({10.5F, 10.25F, 60, 40}, {white}, 10), 2400 - (4 - pi) * 100, 2);
    EXPECT_AREA(canvas.draw_line({10, 10}, {70, 90}, {white, 0.25F}), 25, 1);
    EXPECT_AREA(canvas.draw_line({10, 10}, {70, 90}, {white, 10, true}), 1000 + 25 * pi, 3);
}

TEST_P(Shapes, PolygonsMayBeConcaveCrossThemselvesAndReachFarOutside) {
    const std::array<Vec2, 4> dart{{{10, 10}, {90, 50}, {10, 90}, {40, 50}}};
    const std::array<Vec2, 4> bow{{{10, 10}, {90, 90}, {90, 10}, {10, 90}}};
    const std::array<Vec2, 3> vast{{{-1e6F, -1e6F}, {1e6F, 1e6F}, {-1e6F, 1e6F}}};

    EXPECT_AREA(canvas.draw_polygon(dart, {white}), 2000, 1);
    EXPECT_AREA(canvas.draw_polygon(bow, {white}), 3200, 2);
    EXPECT_AREA(canvas.draw_polygon(vast, {white}), 5000, 1);
    EXPECT_AREA(canvas.draw_line({-1e6F, 50}, {1e6F, 50}, {white, 3}), 300, 1);
}

TEST_P(Shapes, AStrokeCoversEachPixelOnceWhereItsPartsOverlap) {
    const std::array<Vec2, 4> square{{{20, 20}, {80, 20}, {80, 80}, {20, 80}}};

    EXPECT_AREA(canvas.draw_polygon(square, {.stroke = {white.faded(0.2F), 10}}), 0.2F * (4900 - 2500), 1);
    EXPECT_AREA(canvas.draw_polyline(square, {white, 10}), 1800, 1);
    EXPECT_AREA(canvas.draw_polyline(square, {white, 10, true}), 1750 + 37.5F * pi, 3);
}

TEST_P(Shapes, FollowTheTransformAndTheClip) {
    const Transform skew{{2, 0}, {0.5F, 1}, {40, 50}};

    EXPECT_AREA((canvas.apply(skew), canvas.draw_circle({}, 15, {white})), 450 * pi, 6);
    // Coverage comes from the distance to an edge, which on a diagonal is out by up to 0.04 of a pixel.
    EXPECT_AREA((canvas.rotate(Angle::from_degrees(45)), canvas.draw_rect({50, -10, 30, 20}, {white})), 600,
                0.04 * 100);
    EXPECT_AREA((canvas.clip_to({50, 50, 50, 50}), canvas.draw_circle({50, 50}, 20, {white})), 100 * pi, 1);
}

TEST_P(Shapes, ARadialGradientIsStretchedAndTurnedWithItsShape) {
    const Gradient grey(white, colors::black);
    const Bitmap shown = picture_of({100, 100}, [&](Canvas& canvas) {
        canvas.translate({50.5F, 50.5F});
        canvas.rotate(Angle::from_degrees(45));
        canvas.scale({3, 1});
        canvas.draw_circle({}, 20, {Paint::radial({}, 20, grey)});
    });

    // Half way along each axis.
    EXPECT_NEAR(shown.get(71, 71).red, 129, 2);
    EXPECT_NEAR(shown.get(57, 43).red, 129, 2);
}

TEST_P(Shapes, GradientsRunFromOneEndToTheOtherAndStayThere) {
    const Gradient grey(colors::black, white);
    const auto level_at = [&](const Paint& paint, int x) {
        return picture_of({40, 1},
                          [&](Canvas& canvas) {
                              canvas.translate({0.5F, 0.5F});
                              canvas.scale({2, 1});
                              canvas.draw_rect({-5, -5, 50, 10}, {paint});
                          })
            .get(x, 0)
            .red;
    };

    EXPECT_EQ(level_at(Paint::linear({5, 0}, {15, 0}, grey), 3), 0);
    EXPECT_EQ(level_at(Paint::linear({5, 0}, {15, 0}, grey), 14), 51);
    EXPECT_EQ(level_at(Paint::linear({5, 0}, {15, 0}, grey), 35), 255);
    EXPECT_EQ(level_at(Paint::radial({10, 0}, 5, grey), 12), 204);
    EXPECT_EQ(Gradient(white, colors::transparent).at(0.6F), white.faded(0.4F));
    EXPECT_ERROR((Gradient{{0.5F, white}, {0.2F, white}}), invalid_argument, "next stop");
}

TEST_P(Shapes, ANineSliceKeepsItsCornersAndStretchesTheRest) {
    const auto shown = [&](Size size) {
        return text_of(picture_of(size, [&](Canvas& canvas) {
            canvas.draw_nine_slice(Image(picture("abcd/efgh/ijkl")), {2, 1, 1, 1},
                                   {0, 0, size.to_vec2().x, size.to_vec2().y});
        }));
    };

    EXPECT_EQ(shown({6, 4}), "abcccd/efgggh/efgggh/ijkkkl");
    EXPECT_EQ(shown({3, 2}), "abd/ijl");
}

TEST_P(Shapes, ACrispFontIsWholePixelsWithItsOutlineAndShadow) {
    TextStyle style{.font = Font::load(data, "blocks.ttf"),
                    .size = 4,
                    .color = ink('a'),
                    .crisp = true,
                    .outline_color = ink('o'),
                    .shadow_color = ink('s')};
    const auto shown = [&](Size size, Vec2 corner, float zoom, std::string_view text) {
        return text_of(picture_of(size, [&](Canvas& canvas) {
            canvas.scale({zoom, zoom});
            canvas.draw_text(text, corner, style);
        }));
    };

    EXPECT_EQ(shown({7, 4}, {0.3F, -0.2F}, 1, "LT"), "a...aaa/a....a./a....a./aaa..a.");
    EXPECT_EQ(shown({6, 3}, {}, 2, "T"), "aaaaaa/aaaaaa/..aa..");
    style.outline_width = 1;
    style.shadow_offset = {1, 0};
    EXPECT_EQ(shown({6, 6}, {1, 1}, 1, "T"), "ooooos/oaaaos/ooaoos/.oaos./.oaos./.ooos.");
}

// Guarantee 20, with the tests of text layout.
TEST_P(Shapes, MixedTextIsDrawnAsWideAsItMeasures) {
    for (const char* const text :
         {"Hello שלום 123 مرحبا world", "مرحبا (Tethys 2) بالعالم", "שלום, world ולכם"}) {
        for (const float zoom : {1.0F, 1.37F, 3.0F}) {
            const TextLayout layout(text);
            const Bitmap shown = picture_of({800, 70}, [&](Canvas& canvas) {
                canvas.scale({zoom, zoom});
                canvas.draw_text(layout, {10, 0});
            });
            PixelRect inked;
            for (int index = 0; index < 800 * 70; ++index) {
                inked = shown.row(index / 800)[index % 800] == 0
                            ? inked
                            : inked.united({index % 800, index / 800, 1, 1});
            }

            // A glyph's ink stops a little short of its edges.
            EXPECT_NEAR(static_cast<float>(inked.x) / zoom, 11, 1.6) << text;
            EXPECT_NEAR(static_cast<float>(inked.right()) / zoom, 9 + layout.size().x, 1.6) << text;
        }
    }
}

TEST_P(Shapes, TextLooksTheSameHoweverFullTheGlyphCacheIs) {
    const auto draw = [](Canvas& canvas) { canvas.draw_text("Tethys", {2, 2}); };
    Canvas early({70, 24});
    draw(early);
    const Bitmap first = picture_of({70, 24}, draw);

    for (int size = 20; size < 400; size += 5) {
        Canvas other({10, 10});
        other.draw_text("abcdefgh", {}, {.size = static_cast<float>(size)});
    }

    EXPECT_TRUE(same_pixels(picture_of({70, 24}, draw), first));
    EXPECT_EQ(count_differences(rendered(early.finish()), first, 1), 0);
}

TEST(ShapeMistakes, AreErrorsOfTheCallThatMadeThem) {
    Canvas canvas({8, 8});

    EXPECT_ERROR(canvas.draw_circle({NAN, 0}, 1, {white}), invalid_argument, "finite");
    EXPECT_ERROR(canvas.draw_line({}, {INFINITY, 0}, {white}), invalid_argument, "finite");
    EXPECT_ERROR(canvas.draw_line({}, {1, 1}, {white, -1}), invalid_argument, "the width of a stroke");
    EXPECT_ERROR(canvas.draw_text("a", {NAN, 0}), invalid_argument, "finite");
    EXPECT_ERROR(canvas.draw_polygon(std::vector<Vec2>(65537), {white}), limit_exceeded, "65536");
    EXPECT_ERROR(canvas.draw_nine_slice(Image(Bitmap({4, 4})), {3, 0, 2, 0}, {0, 0, 8, 8}), invalid_argument,
                 "do not fit");
    EXPECT_EQ(canvas.finish().command_count(), 0U);
}

}  // namespace
}  // namespace tethys::test
