#include <cmath>

#include <gtest/gtest.h>

#include <tethys/core/color.hpp>
#include <tethys/core/transform.hpp>

#include "core/radians.hpp"
#include "support/dice.hpp"
#include "support/printing.hpp"

namespace tethys::test {
namespace {

constexpr double to_radians = std::numbers::pi / 180.0;

TEST(Math, AgreesWithTheStandardLibraryToTheLastPlaces) {
    Dice dice(1);
    for (int trial = 0; trial < 5000; ++trial) {
        const float degrees = dice.between(-2000.0F, 2000.0F);
        EXPECT_NEAR(sin(Angle::from_degrees(degrees)), std::sin(degrees * to_radians), 1e-7);
        EXPECT_NEAR(cos(Angle::from_degrees(degrees)), std::cos(degrees * to_radians), 1e-7);

        const Vec2 point = dice.point(-50.0F, 50.0F);
        EXPECT_NEAR(atan2(point.y, point.x).degrees(), std::atan2(point.y, point.x) / to_radians, 3e-5);
        EXPECT_FLOAT_EQ(exp(point.x), std::exp(point.x));
    }
}

TEST(Vectors, KeepTheirDirectionAtAnyLength) {
    for (const float scale : {1e-30F, 1.0F, 1e30F}) {
        EXPECT_NEAR((Vec2{3, -4} * scale).normalized().distance_to({0.6F, -0.8F}), 0, 1e-6) << scale;
    }
    EXPECT_EQ(Vec2{}.normalized(), Vec2{});
    EXPECT_EQ((Vec2{3, 4}.limited(9)), (Vec2{3, 4}));
    EXPECT_EQ((Vec2{1, 1}.moved_toward({4, 5}, 9)), (Vec2{4, 5}));
}

TEST(Vectors, TurnByTheAngleBetweenThem) {
    Dice dice(2);
    for (int trial = 0; trial < 200; ++trial) {
        const Vec2 one = dice.point(-50.0F, 50.0F);
        const Vec2 other = dice.point(-50.0F, 50.0F);
        EXPECT_NEAR(
            one.rotated(one.angle_to(other)).normalized().distance_to(Vec2::from_angle(other.angle())), 0,
            1e-5);
        EXPECT_NEAR(one.reflected(other).dot(other), -one.dot(other), 0.01);
        EXPECT_NEAR(one.reflected(other).cross(other), one.cross(other), 0.01);
    }
}

TEST(Math, QuarterTurnsAreExact) {
    EXPECT_EQ(Transform::rotation(Angle::from_degrees(90.0F)) * (Vec2{3.0F, 0.0F}), (Vec2{0.0F, 3.0F}));
    EXPECT_EQ(Transform::rotation(Angle::from_degrees(-540.0F)) * (Vec2{3.0F, 1.0F}), (Vec2{-3.0F, -1.0F}));
    EXPECT_EQ(atan2(0.0F, -2.0F).degrees(), 180.0F);
    EXPECT_EQ(atan2(0.0F, 0.0F).degrees(), 0.0F);
}

TEST(Math, ExtremesGiveTheLimits) {
    EXPECT_EQ(exp(-1e30F), 0.0F);
    EXPECT_TRUE(std::isinf(exp(1e30F)));
    EXPECT_TRUE(std::isnan(sin(Angle::from_degrees(INFINITY))));
}

TEST(Transform, AppliesTheInnerOneFirst) {
    const Transform both = Transform::translation({10.0F, 0.0F}) * Transform::scaling({2.0F, -3.0F});

    EXPECT_EQ(both * (Vec2{1.0F, 1.0F}), (Vec2{12.0F, -3.0F}));
    EXPECT_EQ(both.bounds_of({0.0F, 0.0F, 1.0F, 1.0F}), (Rect{10.0F, -3.0F, 2.0F, 3.0F}));
}

TEST(Rect, HoldsItsTopAndLeftEdgesOnly) {
    const PixelRect rect{1, 1, 2, 2};

    EXPECT_TRUE(rect.contains({1.0F, 1.0F}));
    EXPECT_FALSE(rect.contains({3.0F, 2.0F}));
    EXPECT_FALSE(rect.overlaps({3, 1, 2, 2}));
    EXPECT_EQ(rect.intersection({2, 0, 5, 2}), (PixelRect{2, 1, 1, 1}));
    EXPECT_EQ(rect.united({}), rect);
}

TEST(Color, ReadsTiledsNotation) {
    EXPECT_EQ(Color::parse("#ff8000"), (Color{255, 128, 0, 255}));
    EXPECT_EQ(Color::parse("40FF8000"), (Color{255, 128, 0, 64}));
    for (const char* const wrong : {"", "#fff", "#gg0000", "#-12345", "red"}) {
        EXPECT_EQ(Color::parse(wrong), std::nullopt) << wrong;
    }
}

TEST(Color, PixelsArePremultiplied) {
    EXPECT_EQ((Color{255, 128, 0, 128}.to_pixel()), 0x80804000U);
    for (Pixel alpha = 1; alpha < 256; ++alpha) {
        const Pixel pixel = alpha << 24U | alpha << 16U | alpha / 2 << 8U;
        EXPECT_EQ(Color::from_pixel(pixel).to_pixel(), pixel);
    }
}

TEST(Math, InRadiansItIsWithinTheLastBitOfTheTrueValue) {
    for (int index = -2000; index <= 2000; ++index) {
        const auto radians = static_cast<float>(std::pow(index, 3) * 1e-6);

        ASSERT_NEAR(detail::sin_of_radians(radians), std::sin(static_cast<double>(radians)), 6e-8) << radians;
        ASSERT_NEAR(detail::cos_of_radians(radians), std::cos(static_cast<double>(radians)), 6e-8) << radians;
    }
}

}  // namespace
}  // namespace tethys::test
