// The GL renderer against the CPU renderer.

#include "gl/session.hpp"
#include "raster/random_frame.hpp"
#include "support/each_renderer.hpp"

namespace tethys::test {
namespace {

using detail::gl::Dialect;

class EachDialect : public testing::TestWithParam<Dialect> {
protected:
    Bitmap on_gl(const DisplayList& list) {
        EXPECT_TRUE(session.render(list));
        return session.pixels();
    }

    detail::gl::Session session{[] { return detail::gl::make_offscreen_context(GetParam()); }, 1};
};

INSTANTIATE_TEST_SUITE_P(Gl, EachDialect, testing::Values(Dialect::es, Dialect::desktop),
                         [](const auto& one) { return one.param == Dialect::es ? "es" : "desktop"; });

// The tolerance of docs/rendering.md. Blending rounds differently; and where a centre all but touches the
// boundary of a texel, or an edge that of a pixel, single precision may take the other side.
constexpr int levels = 3;

TEST_P(EachDialect, DrawsRandomListsAsTheCpuRendererDoes) {
    std::int64_t pixels = 0;
    std::int64_t differences = 0;
    for (int seed = 0; seed < 300; ++seed) {
        Dice dice(seed);
        const Size size{dice.between(60, 200), dice.between(60, 140)};
        const DisplayList list = RandomFrame(seed, size, 14, RandomFrame::Kinds::unfiltered).record();

        const int different = count_differences(on_gl(list), rendered(list), levels);

        EXPECT_LE(different, size.width * size.height / 50) << "seed " << seed;
        pixels += size.width * size.height;
        differences += different;
    }
    RecordProperty("different_pixels_in_a_million", static_cast<int>(differences * 1'000'000 / pixels));
    EXPECT_LE(differences, pixels / 2000) << session.driver();
}

// A filter multiplies such a difference, or spreads it.
TEST_P(EachDialect, FiltersRandomListsAsTheCpuRendererDoes) {
    constexpr int filtered_levels = 6;
    std::int64_t differences = 0;
    for (int seed = 0; seed < 200; ++seed) {
        const DisplayList list = RandomFrame(seed, {125, 80}, 10).record();

        const int different = count_differences(on_gl(list), rendered(list), filtered_levels);

        EXPECT_LE(different, 125 * 80 / 20) << "seed " << seed;
        differences += different;
    }
    RecordProperty("different_pixels_in_a_million", static_cast<int>(differences / 2));
    EXPECT_LE(differences / 2, 1000) << session.driver();
}

TEST_P(EachDialect, KeepsNothingStaleAsAFrameIsEdited) {
    for (int seed = 0; seed < 4; ++seed) {
        RandomFrame frame(seed, {150, 100}, 20, RandomFrame::Kinds::unfiltered);
        for (int edit = 0; edit < 60; ++edit) {
            frame.edit();
            const DisplayList list = frame.record();

            ASSERT_LE(count_differences(on_gl(list), rendered(list), levels), 150 * 100 / 50)
                << "seed " << seed << ", edit " << edit;
        }
    }
}

TEST_P(EachDialect, StretchesFlipsAndTurnsOpaqueImagesToTheSameBytes) {
    Dice dice(1);
    const Image image = Image(noise(dice, {30, 20}, true)).region({3, 2, 21, 12});
    for (int trial = 0; trial < 300; ++trial) {
        const bool turned = dice.one_in(3);
        const auto factor = [&] { return turned ? 1.0F : static_cast<float>(dice.between(-12, 12)) / 4.0F; };
        Canvas canvas({64, 64});
        canvas.draw_image(
            image,
            {.position = Size{dice.between(0, 128), dice.between(0, 128)}.to_vec2() / 2.0F,
             .anchor = {0.5F, 0.5F},
             .scale = {factor(), factor()},
             .rotation = Angle::from_degrees(turned ? 90.0F * static_cast<float>(dice.between(1, 3)) : 0.0F),
             .flip = {dice.one_in(2), dice.one_in(2), dice.one_in(2)}});
        const DisplayList list = canvas.finish();

        ASSERT_TRUE(same_pixels(on_gl(list), rendered(list))) << "trial " << trial;
    }
}

}  // namespace
}  // namespace tethys::test
