#include <bit>

#include <gmock/gmock.h>

#include "core/compiler.hpp"
#include "support/dice.hpp"

namespace tethys::test {
namespace {

using LaneBits = std::array<std::uint64_t, 2>;

template <class Reals, class Wholes>
LaneBits snapped_in_lanes(double x, double y) {
    const Wholes bits =
        std::bit_cast<Wholes>(Reals{x, y} * Reals{3.0, -0.5} + Reals{y, x} + 1e9) - std::uint64_t{77};
    const Wholes mixed = bits >> 24U | bits << 16U;
    return {mixed[0], mixed[1]};
}

template <class Lanes>
std::array<bool, 4> greater_in_lanes(Vec2 a, Vec2 b) {
    const auto lanes = std::bit_cast<std::array<std::uint32_t, 4>>(
        Lanes{a.x, a.y, b.x, b.y} * Lanes{1, 1, -1, -1} > Lanes{b.x, b.y, a.y, a.x});
    return {lanes[0] != 0, lanes[1] != 0, lanes[2] != 0, lanes[3] != 0};
}

TEST(PlainLanes, GiveWhatTheCompilersVectorsGive) {
    using namespace detail;
    Dice dice(1);
    for (int round = 0; round < 200; ++round) {
        const Vec2 a = dice.point(-1e4F, 1e4F);
        const Vec2 b = dice.point(-1e4F, 1e4F);
        EXPECT_EQ((snapped_in_lanes<PlainLanes<double>, PlainLanes<std::uint64_t>>(a.x, a.y)),
                  (snapped_in_lanes<Doubles, Words>(a.x, a.y)));
        EXPECT_EQ(greater_in_lanes<PlainLanes<float>>(a, b), greater_in_lanes<Floats>(a, b));
    }
}

}  // namespace
}  // namespace tethys::test
