#include <gtest/gtest.h>

#include "draw/placing.hpp"
#include "draw/stamp.hpp"
#include "support/dice.hpp"
#include "support/printing.hpp"
#include "support/rendering.hpp"

namespace tethys::test {
namespace {

using detail::Stamp;
using detail::Stamper;

TEST(Stamper, SnapsAndCullsAsPlainArithmeticDoes) {
    Dice dice(1);
    const auto halves = [&](int reach) {
        return static_cast<float>(dice.between(-2 * reach, 2 * reach)) / 2.0F;
    };
    for (int i = 0; i < 20'000; ++i) {
        const int reach = dice.one_in(4) ? 20'000 : 40;
        const float zoom = dice.one_in(2) ? 1.0F : dice.between(0.1F, 4.0F);
        const Transform transform{{zoom, 0.0F}, {0.0F, 2.0F * zoom}, {halves(reach), halves(reach)}};
        const PixelRect clip{dice.between(0, 20), dice.between(0, 20), dice.between(1, 30),
                             dice.between(1, 30)};
        const Rect rect{halves(reach), halves(reach), dice.between(10.0F, 30.0F), dice.between(10.0F, 30.0F)};
        const PixelRect expected = detail::snap_rect(transform, rect);

        const Stamper stamper(transform, clip);
        const Stamper::Edges edges = stamper.edges(rect.position(), rect.size());

        ASSERT_EQ(edges.valid, std::min(expected.x, expected.y) >= -Stamp::reach &&
                                   std::max(expected.right(), expected.bottom()) < Stamp::reach);
        if (edges.valid) {
            const Stamp stamp{std::bit_cast<decltype(Stamp::edges)>(edges.word), {}, 0, 0};
            ASSERT_EQ(stamp.target(), expected);
            ASSERT_EQ(stamper.shows(edges), expected.overlaps(clip));
        }
    }
}

TEST(Stamper, TurnsDownWhatIsNotANumber) {
    const Stamper stamper({}, {0, 0, 10, 10});
    for (const float wrong : {NAN, -NAN, INFINITY, -INFINITY, 1e30F, -1e30F}) {
        EXPECT_FALSE(stamper.edges({1.0F, wrong}, {1.0F, 1.0F}).valid) << wrong;
    }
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
