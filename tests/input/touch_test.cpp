#include "input/desk.hpp"

namespace tethys::test {
namespace {

using enum TouchPhase;

struct Touching : Desk {
    Touching() {
        Touch& touch = input.touch();
        connections.push_back(touch.tapped.connect([this] { heard.emplace_back("tap"); }));
        connections.push_back(touch.swiped.connect([this](const Swipe& swipe) {
            heard.emplace_back(
                std::array{"left", "right", "up", "down"}.at(static_cast<int>(swipe.direction)));
        }));
        connections.push_back(touch.pinch_updated.connect([this](const Pinch& pinch) {
            heard.push_back(
                std::array{"began ", "moved ", "ended ", "cancelled "}.at(static_cast<int>(pinch.phase)) +
                std::to_string(pinch.scale).substr(0, 3));
        }));
        connections.push_back(touch.touch_event.connect([this] { ++gestures; }));
    }

    /// What one finger's straight stroke is taken for.
    std::string stroke(Vec2 way, Nanoseconds duration, TouchPhase end = ended) {
        screen->pending = {{1, {}, began}};
        cycle();
        screen->pending = {{1, way, end}};
        cycle(duration);
        EXPECT_EQ(std::exchange(gestures, 0), heard.size());
        return heard.empty() ? "nothing" : news().front();
    }

    std::size_t gestures = 0;
};

TEST_F(Touching, ATapIsAtMostThreeTenthsOfASecondAndTwentyPixels) {
    EXPECT_EQ(stroke({12, 16}, 300ms), "tap");
    EXPECT_EQ(stroke({12, 16}, 301ms), "nothing");
    EXPECT_EQ(stroke({12, 16.1F}, 300ms), "nothing");
    EXPECT_EQ(stroke({}, 10ms, cancelled), "nothing");

    screen->pending = {{1, {}, began}, {1, {25, 0}, moved}, {1, {}, ended}};
    cycle();
    EXPECT_THAT(news(), IsEmpty());
}

TEST_F(Touching, ASwipeIsAtLeastThirtyPixelsAndTwoHundredASecond) {
    EXPECT_EQ(stroke({30, 0}, 10ms), "right");
    EXPECT_EQ(stroke({29.9F, 0}, 10ms), "nothing");
    EXPECT_EQ(stroke({-100, 0}, 500ms), "left");
    EXPECT_EQ(stroke({-100, 0}, 501ms), "nothing");
    EXPECT_EQ(stroke({50, -51}, 100ms), "up");
    EXPECT_EQ(stroke({-50, 51}, 0ms), "down");
}

TEST_F(Touching, TheLimitsAreInTheDesktopsUnitsAtAnyLogicalSize) {
    context.to_surface = Transform::scaling({0.125F, 0.125F});
    context.pixel_density = 2;

    EXPECT_EQ(stroke({40, 0}, 10ms), "tap");
    EXPECT_EQ(stroke({41, 0}, 10ms), "nothing");
    EXPECT_EQ(stroke({60, 0}, 10ms), "right");
}

TEST_F(Touching, APinchIsExactlyTwoFingersAndLeavesNoTapOrSwipe) {
    screen->pending = {{1, {0, 0}, began},   {2, {100, 0}, began}, {2, {200, 0}, moved}, {2, {0, 200}, moved},
                       {3, {50, 50}, began}, {2, {0, 400}, moved}, {3, {50, 50}, ended}, {1, {0, 200}, moved},
                       {2, {0, 400}, ended}, {1, {0, 200}, ended}};
    cycle();

    EXPECT_THAT(news(),
                ElementsAre("began 1.0", "moved 2.0", "ended 1.0", "began 1.0", "moved 0.5", "ended 1.0"));
    EXPECT_EQ(gestures, 6);
}

TEST_F(Touching, OnlyMovesAreThrottled) {
    context.between_touch_events = 1s;
    std::vector<float> places;
    for (auto* const event :
         {&input.touch().touch_began, &input.touch().touch_moved, &input.touch().touch_ended}) {
        connections.push_back(
            event->connect([&](const TouchPoint& point) { places.push_back(point.position.x); }));
    }

    for (const TouchPoint& point :
         {TouchPoint{1, {1, 0}, began}, {1, {2, 0}, moved}, {1, {3, 0}, moved}, {1, {4, 0}, moved}}) {
        screen->pending = {point};
        cycle();
        EXPECT_EQ(input.touch().contacts().front().position, point.position);
    }
    cycle(1s);
    screen->pending = {{1, {5, 0}, moved}, {1, {6, 0}, ended}, {1, {7, 0}, ended}};
    cycle();
    cycle(1s);

    EXPECT_THAT(places, ElementsAre(1, 2, 4, 6));
}

}  // namespace
}  // namespace tethys::test
