#include <gtest/gtest.h>

#include "input/input_driver.hpp"
#include "support/printing.hpp"
#include "support/scripted_device.hpp"

namespace tethys::test {
namespace {

using detail::InputDriver;

struct Devices : testing::Test {
    Devices() {
        input.keyboard().set_adapter(keys);
        input.mouse().set_adapter(mouse);
    }

    /// Runs a cycle of `steps` steps, and counts those that see the space bar go down and up.
    int taps_seen_by_steps(int steps) {
        int taps = 0;
        InputDriver::poll(input);
        for (int step = 0; step < steps; ++step) {
            InputDriver::begin_step(input);
            taps += input.keyboard().pressed(Key::space) && input.keyboard().released(Key::space) ? 1 : 0;
            InputDriver::end_step(input);
        }
        return taps;
    }

    Input input;
    std::shared_ptr<ScriptedKeyboard> keys = std::make_shared<ScriptedKeyboard>();
    std::shared_ptr<ScriptedMouse> mouse = std::make_shared<ScriptedMouse>();
};

TEST_F(Devices, ATapWithinOneCycleReachesOneStepOfFive) {
    keys->pending = {{Key::space, true}, {Key::space, false}};

    EXPECT_EQ(taps_seen_by_steps(5), 1);
    EXPECT_TRUE(input.keyboard().pressed(Key::space));
    EXPECT_FALSE(input.keyboard().held(Key::space));
}

TEST_F(Devices, ATapWaitsThroughCyclesThatHaveNoStep) {
    keys->pending = {{Key::space, true}, {Key::space, false}};

    EXPECT_EQ(taps_seen_by_steps(0) + taps_seen_by_steps(0) + taps_seen_by_steps(1), 1);
    EXPECT_FALSE(input.keyboard().pressed(Key::space));
}

TEST_F(Devices, OppositeKeysCancelOnAnAxis) {
    keys->pending = {{Key::left, true}};
    InputDriver::poll(input);
    EXPECT_EQ(input.keyboard().axis(Key::left, Key::right), -1.0F);

    keys->pending = {{Key::right, true}};
    InputDriver::poll(input);
    EXPECT_EQ(input.keyboard().axis(Key::left, Key::right), 0.0F);
}

TEST_F(Devices, MouseChangesAddUpUntilEachPhaseHasSeenThem) {
    mouse->pending = {
        {.position = {3.0F, 4.0F}, .wheel = {0.0F, 1.0F}, .button = MouseButton::left, .down = true}};
    InputDriver::poll(input);
    mouse->pending = {{.position = {5.0F, 4.0F}, .wheel = {0.0F, 1.0F}}};
    InputDriver::poll(input);

    EXPECT_EQ(input.mouse().movement(), (Vec2{2.0F, 0.0F}));
    EXPECT_FALSE(input.mouse().pressed(MouseButton::left));
    InputDriver::begin_step(input);
    EXPECT_EQ(input.mouse().wheel(), (Vec2{0.0F, 2.0F}));
    EXPECT_TRUE(input.mouse().pressed(MouseButton::left));
}

}  // namespace
}  // namespace tethys::test
