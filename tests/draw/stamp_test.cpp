#include <gtest/gtest.h>

#include "draw/placing.hpp"
#include "draw/stamp.hpp"
#include "support/dice.hpp"
#include "support/printing.hpp"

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

}  // namespace
}  // namespace tethys::test
