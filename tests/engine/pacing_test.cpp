// Frames on a simulated display.

#include <deque>

#include "engine/test_engine.hpp"
#include "support/dice.hpp"

namespace tethys::test {
namespace {

Nanoseconds period_at(double hertz) { return std::chrono::round<Nanoseconds>(Seconds(1.0 / hertz)); }

/// A window whose showing waits for the refresh, with a sprite that moves at 600 pixels a second. Its engine
/// is woken late, its frames take time to draw, and it hears of each refresh late, all by random amounts.
class SimulatedDisplay {
public:
    SimulatedDisplay(double hertz, double stated_hertz)
        : period_(period_at(hertz)), stated_(period_at(stated_hertz)) {
        const Scene scene = engine->add_surface(std::make_unique<Adapter>(*this)).scene();
        sprite_ =
            scene.add_layer({}).add_sprite({.image = Image(Bitmap({1, 1})), .velocity = {600.0F, 0.0F}});
        engine.run_one_cycle_after(0ms);
    }

    /// Gives how far the sprite has moved on the screen at each refresh.
    std::vector<float> watch(int refreshes) {
        std::vector<float> advances;
        while (std::ssize(advances) < refreshes) {
            const Nanoseconds next_cycle = engine.clock.now() + engine->time_to_next_cycle() + jitter();
            for (; next_refresh_ <= next_cycle; next_refresh_ += period_) {
                const float before = on_screen_;
                take_newest_frame();
                advances.push_back(on_screen_ - before);
            }
            engine.run_one_cycle_after(next_cycle - engine.clock.now());
        }
        advances.resize(refreshes);
        return advances;
    }

    int frames = 0;
    int dropped = 0;
    bool waits_for_refresh = true;
    TestEngine engine;

private:
    struct Frame {
        Nanoseconds ready_at;
        float position;
    };

    struct Adapter final : OffscreenAdapter {
        explicit Adapter(SimulatedDisplay& owner) : OffscreenAdapter({8, 8}), display(owner) {}

        DisplayList present(DisplayList frame) override {
            ++display.frames;
            display.waiting_.push_back({display.engine.clock.now() + display.period_ / 4 + display.jitter(),
                                        display.sprite_.drawn_position().x});
            return frame;
        }

        std::optional<Refresh> refresh() const override {
            const Nanoseconds since_shown = std::max(display.engine.clock.now() - display.shown_at_, 0ns);
            return Refresh{display.stated_,
                           display.waits_for_refresh ? std::optional(since_shown) : std::nullopt,
                           !display.waiting_.empty()};
        }

        SimulatedDisplay& display;
    };

    Nanoseconds jitter() { return std::chrono::microseconds(dice_.between(0, 400)); }

    void take_newest_frame() {
        for (bool first = true; !waiting_.empty() && waiting_.front().ready_at <= next_refresh_;
             first = false) {
            dropped += first ? 0 : 1;
            on_screen_ = waiting_.front().position;
            shown_at_ = next_refresh_ + jitter();
            waiting_.pop_front();
        }
    }

    Dice dice_{1};
    Nanoseconds period_;
    Nanoseconds stated_;
    Nanoseconds next_refresh_ = 1ms;
    Nanoseconds shown_at_{};
    std::deque<Frame> waiting_;
    float on_screen_ = 0.0F;
    Sprite sprite_;
};

struct Rates {
    double real;
    double stated;
};

using OnADisplay = testing::TestWithParam<Rates>;

// The last two round their rates, as some systems do.
INSTANTIATE_TEST_SUITE_P(Each, OnADisplay,
                         testing::Values(Rates{59.94, 59.94}, Rates{75, 75}, Rates{144, 144},
                                         Rates{59.94, 59}, Rates{59.94, 60}),
                         [](const auto& test) { return testing::PrintToString(test.index); });

TEST_P(OnADisplay, EachRefreshShowsOneNewFrameAndMotionAdvancesEqually) {
    const auto [hertz, stated] = GetParam();
    SimulatedDisplay display(hertz, stated);
    display.watch(100);
    display.frames = display.dropped = 0;

    // Long enough for 60 steps a second to drift past 59.94 refreshes.
    const std::vector<float> advances = display.watch(1500);

    EXPECT_NEAR(display.frames, 1500, 1);
    EXPECT_EQ(display.dropped, 0);
    EXPECT_THAT(advances, testing::Each(testing::FloatNear(static_cast<float>(600 / hertz),
                                                           static_cast<float>(3 / hertz))));
    EXPECT_NEAR(static_cast<double>(display.engine->step_count()), 1600 / hertz * 60, 3);
}

TEST(Pacing, WhereShowingDoesNotWaitFramesComeAtTheStatedRate) {
    SimulatedDisplay display(75, 75);
    display.waits_for_refresh = false;
    const Counter updates(display.engine->events().update);
    display.frames = 0;

    display.watch(750);

    EXPECT_NEAR(display.frames, 750, 1);
    EXPECT_EQ(updates.count, display.frames);
}

TEST(Pacing, ATargetRateThatIsSetGoesByTheClock) {
    SimulatedDisplay display(144, 144);
    display.engine->config().target_fps = 60;
    display.watch(144);
    display.frames = 0;

    display.watch(1440);

    EXPECT_NEAR(display.frames, 600, 1);
}

TEST(Pacing, StepsThatAreFarShorterThanARefreshAreNotDropped) {
    SimulatedDisplay display(30, 30);
    display.engine->config().steps_per_second = 1000;

    display.watch(60);

    EXPECT_EQ(display.engine->dropped_time(), 0s);
    EXPECT_NEAR(display.frames, 60, 2);
}

TEST(Pacing, AfterAStallFramesAreOnTheBeatAgainAndNoTimeIsLost) {
    SimulatedDisplay display(75, 75);
    display.watch(100);

    display.engine.run_one_cycle_after(50ms);
    display.watch(10);

    EXPECT_THAT(display.watch(50), testing::Each(testing::FloatNear(8.0F, 0.2F)));
    EXPECT_NEAR(display.engine->time().count(), Seconds(display.engine.clock.now()).count(), 1.0 / 75);
}

}  // namespace
}  // namespace tethys::test
