#include <numbers>

#include "draw/recording.hpp"
#include "raster/random_frame.hpp"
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

/// The area of the part of a convex polygon that lies in a pixel, by cutting it at each side.
double area_in_pixel(std::span<const Vec2> corners, int x, int y) {
    using Point = std::array<double, 2>;
    std::vector<Point> points;
    points.reserve(corners.size());
    for (const Vec2 corner : corners) {
        points.push_back({static_cast<double>(corner.x) - x - 0.5, static_cast<double>(corner.y) - y - 0.5});
    }
    for (int side = 0; side < 4; ++side) {
        std::vector<Point> kept;
        for (std::size_t index = 0; index < points.size(); ++index) {
            const Point from = points[index];
            const Point to = points[(index + 1) % points.size()];
            // Each is turned a quarter, so that the next side comes to the right.
            if (from[0] <= 0.5) {
                kept.push_back({from[1], -from[0]});
            }
            if ((from[0] <= 0.5) != (to[0] <= 0.5)) {
                kept.push_back({std::lerp(from[1], to[1], (0.5 - from[0]) / (to[0] - from[0])), -0.5});
            }
        }
        points = kept;
    }
    double twice = 0.0;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Point next = points[(index + 1) % points.size()];
        twice += points[index][0] * next[1] - points[index][1] * next[0];
    }
    return std::abs(twice) / 2.0;
}

TEST(Paths, EachPixelOfATriangleHasItsExactShareToTheNearestLevel) {
    for (int seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        const std::array corners{dice.point(-20.0F, 90.0F), dice.point(-20.0F, 90.0F),
                                 dice.point(-20.0F, 90.0F)};
        Canvas canvas({70, 70});
        canvas.draw_polygon(corners, {colors::white});
        const Bitmap shown = rendered(canvas.finish());

        for (int index = 0; index < 70 * 70; ++index) {
            const auto [y, x] = std::div(index, 70);
            ASSERT_NEAR(shown.get(x, y).alpha, 255.0 * area_in_pixel(corners, x, y), 0.52) << "seed " << seed;
        }
    }
}

TEST(Paths, TheInsideOfAStrokesCornerIsCoveredOnce) {
    Canvas canvas({40, 40});
    canvas.draw_polyline(std::array{Vec2{0.0F, 10.5F}, Vec2{20.5F, 10.5F}, Vec2{20.5F, 40.0F}},
                         {colors::white, 4.0F});

    EXPECT_EQ(rendered(canvas.finish()).get(18, 12).alpha, 191);
}

TEST(Paths, AnEdgeBetweenVeryDistantPointsCrossesTheFrameWhereItShould) {
    Canvas canvas({200, 200});
    canvas.draw_polygon(std::array{Vec2{-1e20F, 0}, Vec2{1e20F, 200}, Vec2{-1e20F, 200}}, {colors::white});
    const Bitmap shown = rendered(canvas.finish());

    EXPECT_EQ(shown.get(100, 99).alpha, 0);
    EXPECT_EQ(shown.get(100, 100).alpha, 255);
}

TEST(Paths, APointThatIsNoNumberIsRefused) {
    const float none = std::numeric_limits<float>::quiet_NaN();
    const std::array points{Vec2{10, 10}, Vec2{none, none}, Vec2{100, 50}, Vec2{150, 90}};
    for (const ShapeStyle& style :
         {ShapeStyle{colors::white}, ShapeStyle{.stroke = {colors::white, 8.0F}},
          ShapeStyle{.stroke = {.paint = colors::white, .dash = 2.0F, .gap = 2.0F}}}) {
        Canvas canvas({200, 200});
        EXPECT_ERROR(canvas.draw_polygon(points, style), invalid_argument, "finite");
    }
}

TEST(Paths, OneBesideTheFrameTakesNoMemory) {
    Canvas canvas({64, 64});
    canvas.draw_ellipse({-5000, 20, 300, 200}, {.stroke = {colors::white, 2.0F}});

    EXPECT_TRUE(canvas.finish().recording().edges.empty());
}

TEST(Paths, AThickStrokeOfASmallRingHasNoHole) {
    EXPECT_NEAR(stroked("M 100 100 h 8 v 8 h -8 z", {}), 18 * 18, 0.01);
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
