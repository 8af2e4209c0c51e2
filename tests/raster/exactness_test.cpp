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
