#include <numbers>

#include "support/errors.hpp"
#include "support/rendering.hpp"

namespace tethys::test {
namespace {

constexpr double pi = std::numbers::pi;

/// In pixels, with those that are partly covered counted by their share.
double area_of(std::string_view path, const ShapeStyle& style) {
    Canvas canvas({200, 200});
    canvas.draw_path(Path::from_svg(path), style);
    const Bitmap shown = rendered(canvas.finish());
    double sum = 0.0;
    for (int y = 0; y < 200; ++y) {
        std::ranges::for_each(shown.row(y), [&](Pixel pixel) { sum += (pixel >> 24U) / 255.0; });
    }
    return sum;
}

double filled(std::string_view path, bool even_odd = false) {
    return area_of(path, {.fill = colors::white, .even_odd = even_odd});
}

double stroked(std::string_view path, Stroke stroke) {
    stroke.paint = colors::white;
    stroke.width = 10;
    return area_of(path, {.stroke = stroke});
}

TEST(Paths, AParabolaHoldsTwoThirdsOfItsBox) {
    EXPECT_NEAR(filled("M 10 110 Q 100 -90 190 110"), 180 * 100 * 2 / 3.0, 20);
}

TEST(Paths, AnArcTakesTheSideAndTheLengthThatItsFlagsName) {
    const double segment = pi * 2500 / 4 - 1250;

    EXPECT_NEAR(filled("M 100 50 A 50 50 0 0 1 150 100"), segment, 8);
    EXPECT_NEAR(filled("M 100 50 A 50 50 0 1 0 150 100"), pi * 2500 - segment, 20);
    EXPECT_NEAR(filled("M 100 100 V 50 A 50 50 0 0 1 150 100"), pi * 2500 / 4, 8);
    EXPECT_NEAR(filled("M 100 100 V 50 A 50 50 0 0 0 150 100"), 1250 - segment, 8);
}

TEST(Paths, AnArcThatIsTooSmallGrowsToReachItsEnd) {
    EXPECT_NEAR(filled("M 100 20 a 8 4 90 0 1 0 160"), pi * 80 * 40 / 2, 20);
}

TEST(Paths, APieceThatRunsTheOtherWayIsAHole) {
    EXPECT_NEAR(filled("M 0 0 H 100 V 100 H 0 Z M 20 20 v 50 h 50 v -50 z"), 7500, 0.01);
}

TEST(Paths, APieceThatRunsTheSameWayIsAHoleOnlyWithEvenOdd) {
    constexpr std::string_view squares = "M 0 0 H 100 V 100 H 0 Z M 20 20 h 50 v 50 h -50 z";

    EXPECT_NEAR(filled(squares), 10000, 0.01);
    EXPECT_NEAR(filled(squares, true), 7500, 0.01);
}

TEST(Paths, EachCapAddsItsOwnArea) {
    EXPECT_NEAR(stroked("M 50 50 h 100", {}), 1000, 0.1);
    EXPECT_NEAR(stroked("M 50 50 h 100", {.cap = Cap::square}), 1100, 0.1);
    EXPECT_NEAR(stroked("M 50 50 h 100", {.cap = Cap::round}), 1000 + pi * 25, 1.5);
}

TEST(Paths, EachJoinFillsItsOwnPartOfACorner) {
    EXPECT_NEAR(stroked("M 50 50 h 100 v 100", {}), 2000, 0.1);
    EXPECT_NEAR(stroked("M 50 50 h 100 v 100", {.join = Join::bevel}), 1987.5, 0.1);
    EXPECT_NEAR(stroked("M 50 50 h 100 v 100", {.join = Join::round}), 1975 + pi * 25 / 4, 0.5);
}

TEST(Paths, ADashThatRunsThroughTheStartOfAClosedPathTurnsItsCorner) {
    EXPECT_NEAR(stroked("M 50 50 h 100 v 100 h -100 z", {.dash = 60, .gap = 40, .dash_offset = 30}), 2400,
                0.1);
}

TEST(Paths, DashesGoOnRoundCornersFromTheirOffset) {
    EXPECT_NEAR(stroked("M 50 50 h 100", {.dash = 30, .gap = 10}), 800, 0.1);
    EXPECT_NEAR(stroked("M 50 50 h 100", {.dash = 30, .gap = 10, .dash_offset = -20}), 700, 0.1);
    EXPECT_NEAR(stroked("M 50 50 h 100 v 100", {.dash = 30, .gap = 10}), 1500, 0.1);
}

TEST(Paths, SvgMayLeaveOutSpacesAndRepeatedCommands) {
    EXPECT_EQ(Path::from_svg("m1.5.5 2-1e1+3,4h-.5").points(),
              (std::vector<Vec2>{{1.5F, 0.5F}, {3.5F, -9.5F}, {6.5F, -5.5F}, {6.0F, -5.5F}}));
}

TEST(Paths, ASmoothCurveMirrorsTheLastControlPoint) {
    EXPECT_EQ(Path::from_svg("M0 0C0 9 20 9 30 0S50 5 60 0").points(),
              Path::from_svg("M0 0C0 9 20 9 30 0C40 -9 50 5 60 0").points());
    EXPECT_EQ(Path::from_svg("M0 0Q9 9 30 0T60 0").points(),
              Path::from_svg("M0 0Q9 9 30 0Q51 -9 60 0").points());
}

TEST(Paths, AMistakeInSvgIsPlaced) {
    EXPECT_ERROR(Path::from_svg("M 0 0 L 5 x"), malformed, "a number of up to 1e9 at its character 11");
    EXPECT_ERROR(Path::from_svg("L 5 5"), malformed, "needs M at its character 1");
    EXPECT_ERROR(Path::from_svg("M 0 0 Z 4"), malformed, "needs a command");
}

TEST(Paths, ASplinePassesThroughItsPointsWithoutACorner) {
    const std::vector<Vec2> given{{0, 0}, {300, 40}, {380, 400}, {-100, 300}};

    const std::vector<Vec2> points = Path::spline(given, true).points();

    for (const Vec2 point : given) {
        EXPECT_THAT(points, ::testing::Contains(point));
    }
    ASSERT_EQ(points.front(), points.back());
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 next = points[index % (points.size() - 1) + 1] - points[index];
        EXPECT_LT(std::abs((points[index] - points[index - 1]).angle_to(next).degrees()), 10.0F) << index;
    }
}

}  // namespace
}  // namespace tethys::test
