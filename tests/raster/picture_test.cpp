// What the canvas's calls look like, against pictures worked out by hand.

#include "support/rendering.hpp"

namespace tethys::test {
namespace {

std::string placed(std::string_view image, Size frame, const ImagePlacement& placement) {
    return text_of(
        drawn(frame, [&](Canvas& canvas) { canvas.draw_image(Image(picture(image)), placement); }));
}

TEST(Picture, AnImageStandsOnItsAnchorAndSnapsHalvesUpward) {
    EXPECT_EQ(placed("ab/cd", {4, 3}, {.position = {2.0F, 3.0F}, .anchor = {0.5F, 1.0F}}), "..../.ab./.cd.");
    EXPECT_EQ(placed("ab", {4, 1}, {.position = {0.5F, -0.5F}}), ".ab.");
    EXPECT_EQ(placed("ab", {4, 1}, {.position = {-0.51F, 0.49F}}), "b...");
}

TEST(Picture, TheDiagonalFlipComesBeforeTheMirrors) {
    EXPECT_EQ(placed("abc/def", {3, 2}, {.flip = {.horizontal = true}}), "cba/fed");
    EXPECT_EQ(placed("abc/def", {3, 2}, {.flip = {.vertical = true}}), "def/abc");
    EXPECT_EQ(placed("abc/def", {2, 3}, {.flip = {.diagonal = true}}), "ad/be/cf");
    EXPECT_EQ(placed("abc/def", {2, 3}, {.flip = {.horizontal = true, .diagonal = true}}), "da/eb/fc");
}

TEST(Picture, ScalingTakesTheTexelUnderEachPixelsCentre) {
    EXPECT_EQ(placed("ab", {6, 2}, {.scale = {3.0F, 2.0F}}), "aaabbb/aaabbb");
    EXPECT_EQ(placed("abcdef", {2, 1}, {.scale = {1.0F / 3.0F, 1.0F}}), "be");
    EXPECT_EQ(placed("abc", {3, 1}, {.position = {3.0F, 0.0F}, .scale = {-1.0F, 1.0F}}), "cba");
}

TEST(Picture, RotationIsClockwiseAboutTheAnchor) {
    const Angle quarter = Angle::from_degrees(90.0F);

    EXPECT_EQ(placed("abc/def", {3, 3}, {.position = {2.0F, 0.0F}, .rotation = quarter}), "da./eb./fc.");
    EXPECT_EQ(placed("abc/def", {2, 3},
                     {.position = {2.0F, 0.0F}, .rotation = quarter, .flip = {.horizontal = true}}),
              "fc/eb/da");
    EXPECT_EQ(placed("abc/def", {3, 2},
                     {.position = {3.0F, 0.0F}, .rotation = quarter, .flip = {.diagonal = true}}),
              "cba/fed");
}

TEST(Picture, ARotatedImageCoversThePixelsWhoseCentresItHolds) {
    const auto diamond = [](Canvas& canvas) {
        canvas.translate({2.5F, 2.5F});
        canvas.rotate(Angle::from_degrees(45.0F));
        canvas.fill_rect({-1.6F, -1.6F, 3.2F, 3.2F}, ink('x'));
    };

    EXPECT_EQ(text_of(drawn({5, 5}, diamond)), "..x../.xxx./xxxxx/.xxx./..x..");
}

TEST(Picture, TheEdgesOfALongRotatedRectangleAreWhereGeometryPutsThem) {
    const Bitmap result = drawn({1600, 320}, [](Canvas& canvas) {
        canvas.rotate(Angle::from_degrees(10.0F));
        canvas.fill_rect({20.0F, 5.0F, 1500.0F, 30.0F}, colors::white);
    });

    const Transform back = Transform::rotation(Angle::from_degrees(-10.0F));
    for (int y = 0; y < 320; ++y) {
        for (int x = 0; x < 1600; ++x) {
            const Vec2 point = back * (Size{x, y}.to_vec2() + Vec2{0.5F, 0.5F});
            const bool covered = result.row(y)[x] != 0;
            ASSERT_TRUE(covered ? Rect({19.99F, 4.99F, 1500.02F, 30.02F}).contains(point)
                                : !Rect({20.01F, 5.01F, 1499.98F, 29.98F}).contains(point))
                << x << ", " << y;
        }
    }
}

TEST(Picture, BilinearSamplingMixesNeighboursButNotThoseOutsideTheRegion) {
    Bitmap sheet({4, 1}, Color::rgb(0xFF0000));
    sheet.set(1, 0, colors::black);
    sheet.set(2, 0, Color::rgb(0x0000C8));

    const Bitmap result = drawn({4, 1}, [&](Canvas& canvas) {
        canvas.draw_image(Image(sheet).region({1, 0, 2, 1}),
                          {.scale = {2.0F, 1.0F}, .sampling = Sampling::bilinear});
    });

    EXPECT_EQ(result.get(0, 0), colors::black);
    EXPECT_EQ(result.get(1, 0), Color::rgb(50));
    EXPECT_EQ(result.get(2, 0), Color::rgb(150));
    EXPECT_EQ(result.get(3, 0), Color::rgb(200));
}

TEST(Picture, ATintMultipliesAndItsAlphaFades) {
    const Bitmap result = drawn({1, 1}, [](Canvas& canvas) {
        canvas.fill_rect({0.0F, 0.0F, 1.0F, 1.0F}, Color::rgb(0x0000FF));
        canvas.draw_image(Image(Bitmap({1, 1}, Color{200, 200, 0})), {.tint = {255, 0, 0, 51}});
    });

    EXPECT_EQ(result.get(0, 0), (Color{40, 0, 204}));
}

TEST(Picture, ClipsNestAndEndWithTheirScope) {
    const auto draw = [](Canvas& canvas) {
        {
            const auto saved = canvas.save();
            canvas.translate({1.0F, 0.0F});
            canvas.clip_to({0.0F, 0.0F, 3.0F, 1.0F});
            canvas.clip_to({1.0F, 0.0F, 9.0F, 1.0F});
            canvas.fill_rect({-9.0F, 0.0F, 99.0F, 1.0F}, ink('a'));
        }
        canvas.fill_rect({0.0F, 0.0F, 1.0F, 1.0F}, ink('b'));
    };

    EXPECT_EQ(text_of(drawn({5, 1}, draw)), "b.aa.");
}

TEST(DrawImages, GivesWhatACallForEachDoes) {
    Dice dice(2);
    const Image image(picture("abc/c.b"));
    for (int turn = 0; turn < 200; ++turn) {
        const ImagePlacement placement{
            .position = dice.point(-5.0F, 5.0F),
            .anchor = dice.point(0.0F, 1.0F),
            .scale = dice.one_in(8) ? Vec2{9000.0F, 1.0F} : dice.point(-0.5F, 3.0F),
            .rotation = Angle::from_degrees(dice.one_in(4) ? 30.0F : 0.0F),
            .flip = {dice.one_in(2), dice.one_in(2), dice.one_in(2)},
            .tint = dice.color()};
        std::vector<Vec2> positions(dice.between(0, 100));
        std::ranges::generate(
            positions, [&] { return dice.one_in(10) ? dice.point(-4e4F, 4e4F) : dice.point(-10.0F, 40.0F); });
        const Angle angle = Angle::from_degrees(dice.one_in(8) ? 10.0F : 0.0F);
        const auto on_a_canvas = [&](const auto& draw) {
            return drawn({32, 32}, [&](Canvas& canvas) {
                canvas.clip_to({2.0F, 3.0F, 25.0F, 26.0F});
                canvas.rotate(angle);
                draw(canvas);
            });
        };
        const Bitmap expected = on_a_canvas([&](Canvas& canvas) {
            for (ImagePlacement one = placement; const Vec2 position : positions) {
                one.position = position + placement.position;
                canvas.draw_image(image, one);
            }
        });

        ASSERT_EQ(on_a_canvas([&](Canvas& canvas) { canvas.draw_images(image, positions, placement); }),
                  expected)
            << "in turn " << turn;
    }
}

}  // namespace
}  // namespace tethys::test
