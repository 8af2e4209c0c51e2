#include <hwy/targets.h>

#include "raster/random_frame.hpp"
#include "raster/reference_renderer.hpp"
#include "support/rendering.hpp"

namespace tethys::test {
namespace {

/// Runs a test with each instruction set that was compiled and that this processor has.
class EachTarget : public testing::TestWithParam<std::int64_t> {
    void SetUp() override {
        hwy::SetSupportedTargetsForTest(GetParam());
        ASSERT_EQ(CpuRenderer(1).instruction_set(), hwy::TargetName(GetParam()));
    }

    void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

INSTANTIATE_TEST_SUITE_P(Simd, EachTarget, testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return hwy::TargetName(target.param); });

TEST_P(EachTarget, GivesTheBytesOfTheScalarReference) {
    for (int seed = 0; seed < 150; ++seed) {
        Dice dice(seed);
        const Size size{dice.between(1, 200), dice.between(1, 140)};
        const DisplayList list = RandomFrame(seed, size, 14).record();

        ASSERT_TRUE(same_pixels(rendered(list), render_plainly(list))) << "seed " << seed;
    }
}

TEST_P(EachTarget, GivesThoseBytesOnAnyNumberOfThreads) {
    for (int seed = 0; seed < 3; ++seed) {
        // Large enough for the renderer to share out.
        const DisplayList list = RandomFrame(seed, {641, 333}, 120).record();
        const Bitmap expected = render_plainly(list);

        for (const int threads : {1, 2, 3, 8}) {
            CpuRenderer renderer(threads);
            renderer.render(list);
            ASSERT_TRUE(same_pixels(renderer.pixels(), expected))
                << "seed " << seed << ", " << threads << " threads";
        }
    }
}

/// Unscaled images many deep, with a few that hide nothing. The one numbered `changed` stands elsewhere.
DisplayList crowd_of(int seed, const Image& sheet, int count, int changed) {
    Dice same(seed);
    Dice other(seed + changed);
    Canvas canvas({same.between(1, 150), same.between(1, 140)}, same.color());
    const auto add = [&](Dice& dice) {
        const auto saved = dice.one_in(30) ? canvas.group({dice.color()}) : canvas.save();
        if (dice.one_in(10)) {
            canvas.clip_to({dice.between(0.0F, 70.0F), dice.between(0.0F, 70.0F), 61.0F, 43.0F});
        }
        canvas.set_blend_mode(dice.one_in(12) ? static_cast<BlendMode>(dice.between(0, 4))
                                              : BlendMode::normal);
        const PixelRect area{dice.between(0, 20), dice.between(0, 20), dice.between(1, 70),
                             dice.between(1, 70)};
        canvas.draw_image(sheet.region(area), {.position = dice.point(-40.0F, 140.0F),
                                               .scale = Vec2{1.0F, 1.0F} * (dice.one_in(25) ? 1.5F : 1.0F),
                                               .flip = {dice.one_in(3), dice.one_in(3), dice.one_in(3)},
                                               .tint = dice.one_in(4) ? dice.color() : colors::white});
    };
    for (int index = 0; index < count; ++index) {
        add(index == changed ? other : same);
    }
    return canvas.finish();
}

TEST_P(EachTarget, LeavesOutOnlyWhatIsHiddenInACrowd) {
    for (int seed = 0; seed < 12; ++seed) {
        Dice dice(seed);
        Bitmap pixels = noise(dice, {90, 90}, false);
        for (int y = 10; y < 70; ++y) {
            for (int x = 15 + y / 4; x < 75; ++x) {
                pixels.row(y)[x] |= 0xFF000000U;
            }
        }
        const Image sheet(pixels);
        CpuRenderer renderer(1);
        // The second frame redraws only some patches.
        for (const int changed : {598, 599}) {
            const DisplayList list = crowd_of(seed, sheet, 600, changed);
            renderer.render(list);
            ASSERT_TRUE(same_pixels(renderer.pixels(), render_plainly(list))) << "seed " << seed;
        }
    }
}

/// Mostly transparent or opaque, as real art is. `soft` of its texels are translucent.
Bitmap sparse_art(Dice& dice, int soft) {
    Bitmap art = noise(dice, {90, 90}, true);
    for (int y = 0; y < 90; ++y) {
        for (int x = 0; x < 90; ++x) {
            art.row(y)[x] = (x + y / 3) % 37 < 9 && y % 23 < 15 && !dice.one_in(7) ? art.row(y)[x] : 0;
        }
    }
    for (; soft > 0; --soft) {
        art.set(dice.between(0, 89), dice.between(0, 89), dice.color().faded(0.5F));
    }
    return art;
}

TEST_P(EachTarget, PaintsSparseArtExactly) {
    for (int seed = 0; seed < 24; ++seed) {
        Dice dice(seed);
        const Image sheet(sparse_art(dice, seed % 3 * 20));
        CpuRenderer renderer(1);
        // Pictures are compiled from their second frame on. The third redraws only some patches.
        for (const int changed : {22, 23, 24}) {
            const DisplayList list = crowd_of(seed, sheet, 25, changed);
            if (changed == 23) {
                renderer.invalidate();
            }
            renderer.render(list);
            ASSERT_TRUE(same_pixels(renderer.pixels(), render_plainly(list))) << "seed " << seed;
        }
    }
}

TEST_P(EachTarget, BlendsACutoutThatIsTurnedFilteredOrMadeTranslucent) {
    Dice dice(1);
    Image art(sparse_art(dice, 0));
    const Image part = art.region({0, 0, 60, 60});
    CpuRenderer renderer(1);
    for (int frame = 0; frame < 2; ++frame) {
        Canvas canvas({200, 130}, Color::rgb(0x2040A0));
        canvas.draw_image(part, Vec2{3.0F, 5.0F});
        for (const Sampling sampling : {Sampling::nearest, Sampling::bilinear}) {
            canvas.translate({50.0F, 0.0F});
            canvas.draw_image(art, {.rotation = Angle::from_degrees(20.0F), .sampling = sampling});
            canvas.draw_image(part, {.position = {0.3F, 70.6F}, .sampling = sampling});
        }
        const DisplayList list = canvas.finish();
        renderer.render(list);
        ASSERT_TRUE(same_pixels(renderer.pixels(), render_plainly(list))) << "frame " << frame;
        art.update(4, 4, Bitmap({9, 9}, Color{200, 30, 30, 128}));
    }
}

TEST(SparseArt, InMorePicturesThanAreKeptIsExact) {
    Dice dice(1);
    const Image sheet(sparse_art(dice, 20));
    CpuRenderer renderer(1);
    // Enough for the renderer to give up on some, and then to start afresh.
    for (int frame = 0; frame < 7; ++frame) {
        Canvas canvas({1700, 1700}, Color::rgb(0x2040A0));
        for (int index = 0; index < 1600; ++index) {
            const PixelRect area{index % 10, index / 10 % 10, 80 - index / 100, 80 - frame};
            canvas.draw_image(sheet.region(area), Size{index % 40 * 41, index / 40 * 41}.to_vec2());
        }
        const DisplayList list = canvas.finish();
        renderer.render(list);
        ASSERT_TRUE(frame % 5 != 1 || same_pixels(renderer.pixels(), render_plainly(list)))
            << "frame " << frame;
    }
}

TEST(Crowd, OfMoreDifferentImagesThanAreRememberedIsExact) {
    Dice dice(1);
    const Image sheet(noise(dice, {300, 300}, false));
    Canvas canvas({40, 20});
    for (int index = 0; index < 400; ++index) {
        const PixelRect area{dice.between(0, 43), dice.between(0, 43), dice.between(200, 257),
                             dice.between(200, 257)};
        canvas.draw_image(sheet.region(area), dice.point(-190.0F, 0.0F));
    }
    const DisplayList list = canvas.finish();

    EXPECT_TRUE(same_pixels(rendered(list), render_plainly(list)));
}

TEST_P(EachTarget, BlendsEveryAlphaOverEveryLevelExactly) {
    Bitmap levels({256, 256});
    Bitmap alphas({256, 256});
    for (int y = 0; y < 256; ++y) {
        for (int x = 0; x < 256; ++x) {
            levels.row(y)[x] = 0x01010101U * x;
            alphas.row(y)[x] = 0x01000100U * y;
        }
    }
    Canvas canvas({256, 256});
    canvas.draw_image(Image(levels), Vec2{});
    canvas.draw_image(Image(alphas), Vec2{});
    const DisplayList list = canvas.finish();

    EXPECT_TRUE(same_pixels(rendered(list), render_plainly(list)));
}

TEST_P(EachTarget, TintsEveryLevelByEveryOtherExactly) {
    Bitmap levels({256, 1});
    for (int x = 0; x < 256; ++x) {
        levels.row(0)[x] = 0x01010101U * x;
    }
    const Image row(levels);
    Canvas canvas({256, 256});
    for (int y = 0; y < 256; ++y) {
        canvas.draw_image(
            row, {.position = Size{0, y}.to_vec2(), .tint = {255, 255, 255, static_cast<std::uint8_t>(y)}});
    }
    const DisplayList list = canvas.finish();

    EXPECT_TRUE(same_pixels(rendered(list), render_plainly(list)));
}

TEST_P(EachTarget, FiltersAnImageThatIsOnlyMovedAsAnyOther) {
    for (int seed = 0; seed < 100; ++seed) {
        Dice dice(seed);
        const Image sheet(noise(dice, {47, 93}, dice.one_in(4)));
        Canvas canvas({50, 100}, dice.color());
        canvas.set_blend_mode(dice.one_in(4) ? BlendMode::add : BlendMode::normal);
        const PixelRect part{dice.between(0, 3), dice.between(0, 3), dice.between(1, 44),
                             dice.between(1, 90)};
        const Vec2 corner = dice.one_in(4) ? Vec2{3.5F, -2.0F} : dice.point(-10.0F, 30.0F);
        canvas.draw_image(sheet.region(part), {.position = corner,
                                               .tint = dice.one_in(3) ? dice.color() : colors::white,
                                               .sampling = Sampling::bilinear});
        const DisplayList list = canvas.finish();

        ASSERT_TRUE(same_pixels(rendered(list), render_plainly(list))) << "seed " << seed;
    }
}

TEST_P(EachTarget, DrawsLongAndFlatEdgesInTheWidestFrameExactly) {
    Dice dice(1);
    Canvas canvas({Bitmap::max_side, 70});
    for (int shape = 0; shape < 3; ++shape) {
        std::array<Vec2, 7> points{};
        std::ranges::generate(
            points, [&] { return Vec2{dice.between(-900.0F, 17'000.0F), dice.between(-5.0F, 75.0F)}; });
        points[1].y = points[0].y + 1e-4F;
        canvas.draw_polygon(points, {.fill = dice.color(), .even_odd = shape == 1});
    }
    const DisplayList list = canvas.finish();

    EXPECT_TRUE(same_pixels(rendered(list), render_plainly(list)));
}

TEST_P(EachTarget, PaintsAGradientWithADistantOriginExactly) {
    Canvas canvas({256, 64});
    const Gradient gradient(colors::black, colors::white);
    canvas.draw_rect({0, 0, 256, 64},
                     {Paint::linear({1e8F, -1e8F}, {1e8F + 100.0F, -1e8F + 100.0F}, gradient)});
    const DisplayList list = canvas.finish();

    EXPECT_TRUE(same_pixels(rendered(list), render_plainly(list)));
}

TEST_P(EachTarget, StretchesTheWidestImageExactly) {
    Dice dice(1);
    const Image wide(noise(dice, {Bitmap::max_side, 2}, true));
    for (const float scale : {0.013F, 0.999F, 3.0F, 7.3F, 31.9F, 500.0F}) {
        Canvas canvas({300, 4});
        canvas.draw_image(wide, {.position = {290.0F, 0.0F}, .anchor = {1.0F, 0.0F}, .scale = {scale, 2.0F}});
        const DisplayList list = canvas.finish();

        EXPECT_TRUE(same_pixels(rendered(list), render_plainly(list))) << "scale " << scale;
    }
}

}  // namespace
}  // namespace tethys::test
