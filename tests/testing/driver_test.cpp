#include <thread>

#include <tethys/testing/driver.hpp>

#include "support/errors.hpp"
#include "support/printing.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {
namespace {

using namespace std::chrono_literals;
using tethys::testing::Driven;

/// Uses all that a game may: input, chance, a timer of steps, and jobs that take their time.
struct Roamer final : GameHost {
    explicit Roamer(int worker_count = 2, bool with_jobs = false)
        : workers(worker_count), uses_jobs(with_jobs) {}

    void configure_platform() override {
        config().job_threads = workers;
        config().render_threads = workers;
        config().logical_width = 32;
        config().logical_height = 32;
        config().width = 64;
        config().height = 64;
        input().actions().add_button("kick", {Key::space});
    }

    void create_sprites() override {
        hero = scene().add_layer({}).add_sprite(
            {.image = Image(Bitmap({4, 4}, colors::white)), .position = {16, 16}});
        wind = engine().timers().every(70ms, [this] { gust = random().between(-9.0F, 9.0F); },
                                       {TimerPhase::step});
    }

    void fixed_update(Seconds) override {
        hashes.push_back(engine().state_hash());
        hero.set_velocity(input().vector("move") * 60.0F + Vec2{uses_wind ? gust : 0.0F, 0});
        kicks += input().pressed("kick") ? 1 : 0;
        if (uses_jobs) {
            const int number = random().whole_between(0, 3);
            engine().jobs().submit([=] { std::this_thread::sleep_for(number * 100us); },
                                   [=, this] { kicks = kicks * 3 % 1001 + number; });
        }
        if (input().keyboard().pressed(Key::q)) {
            engine().quit();
        }
    }

    void hash_state(StateHash& hash) const override { hash.add(kicks); }

    int workers;
    bool uses_jobs;
    bool uses_wind = false;
    Sprite hero;
    Timer wind;
    float gust = 0;
    int kicks = 0;
    std::vector<std::uint64_t> hashes;
};

/// The hashes of 120 steps, in which the input changes only before odd ones, so that 30 frames a second can
/// give it.
std::vector<std::uint64_t> hashes_of(std::unique_ptr<Roamer> roamer,
                                     const tethys::testing::Options& options) {
    roamer->uses_wind = true;
    Driven game(std::move(roamer), options);
    Random player(5);
    for (int step = 2; step <= 120; step += 2) {
        const Key key = std::array{Key::left, Key::d, Key::up, Key::space}.at(player.whole_between(0, 3));
        player.fraction() < 0.6F ? game.hold(key) : game.release(key);
        game.run_until([&] { return game->engine().step_count() == step; });
    }
    return game->hashes;
}

TEST(Determinism, TheSameInputInEachStepGivesTheSameHashesAtAnyFrameRate) {
    const auto at = [](int rate, std::uint64_t seed = 1) {
        return hashes_of(std::make_unique<Roamer>(), {.seed = seed, .frames_per_second = rate});
    };

    EXPECT_EQ(at(60).size(), 120);
    EXPECT_EQ(at(30), at(60));
    EXPECT_EQ(at(144), at(60));
    EXPECT_NE(at(60, 2), at(60));
}

TEST(Determinism, OneWorkerAndTwoGiveTheSameHashes) {
    EXPECT_EQ(hashes_of(std::make_unique<Roamer>(1, true), {}),
              hashes_of(std::make_unique<Roamer>(2, true), {}));
}

TEST(Driver, HoldsForExactlyTheTimeItIsTold) {
    Driven<Roamer> game;

    game.press("move.right", 500ms);
    game.press(GamepadButton::left_stick_up, 100ms);
    game.advance(1s);

    EXPECT_NEAR(game->hero.position().x, 46, 1e-3);
    EXPECT_NEAR(game->hero.position().y, 10, 1e-3);
    EXPECT_EQ(game->engine().step_count(), 31 + 7 + 60);
}

TEST(Driver, EachPressReachesAStepAtAnyFrameRate) {
    for (const int rate : {0, 30, 144, 1000}) {
        Driven<Roamer> game({.frames_per_second = rate});
        for (int count = 0; count < 9; ++count) {
            game.press("kick");
        }
        EXPECT_EQ(game->kicks, 9) << rate;
    }
}

TEST(Driver, WorksEveryDeviceInTheSurfacesPixels) {
    Driven<Roamer> game;
    const Input& input = game->input();
    input.keyboard().start_text_input();

    game.click({5, 6});
    EXPECT_TRUE(input.mouse().released(MouseButton::left));
    EXPECT_EQ(input.mouse().position(), (Vec2{5, 6}));

    game.touch({1, {7, 8}});
    game.type("é");
    game.hold({GamepadButton::right_trigger, 2});
    game.hold(MouseButton::wheel_down);
    game.advance_frames(1);
    EXPECT_EQ(input.touch().contacts()[0].position, (Vec2{7, 8}));
    EXPECT_EQ(input.keyboard().typed(), "é");
    EXPECT_EQ(input.gamepads()[2].value(GamepadButton::right_trigger), 1);
    EXPECT_EQ(input.mouse().wheel().y, -1);

    game.set_focused(false);
    game.resize({96, 64});
    game.advance_frames(1);
    EXPECT_FALSE(input.gamepads()[2].held(GamepadButton::right_trigger));
    EXPECT_EQ(game.screenshot().size(), (Size{96, 64}));

    game.unplug_gamepad(1);
    game.advance_frames(1);
    EXPECT_TRUE(input.gamepads()[2].connected() && !input.gamepads()[1].connected());
}

TEST(Driver, AJobThatNeverEndsFailsTheTestUnlessItIsNotWaitedFor) {
    for (const Seconds patience : {0.0s, 0.01s}) {
        Driven<Roamer> game({.job_patience = patience});
        game->engine().jobs().submit([](const Job& job) {
            while (!job.cancelled()) {
                std::this_thread::yield();
            }
        });
        if (patience == 0s) {
            game.advance(1s);
        } else {
            EXPECT_ERROR(game.advance(1s), check_failed, "a job is still running");
        }
    }
}

TEST(Driver, WhatIsPressedInTheMenuOfAPauseDoesNotReachTheNextStep) {
    Driven<Roamer> game;
    Connection menu =
        game->input().actions().acquire_focus([](const ActionEvent&) { return true; }, {.modal = true});
    game->engine().set_paused(true);
    game.press("q");
    menu.disconnect();
    game->engine().set_paused(false);
    game.advance_frames(2);

    EXPECT_TRUE(game.running());
}

TEST(Driver, AConditionThatNeverHoldsFailsAtTheLimitOrTheEnd) {
    Driven<Roamer> game;

    EXPECT_ERROR(game.run_until([] { return false; }, 2s), check_failed,
                 "did not hold within 2 seconds, at step 120");
    game.hold(Key::q);
    EXPECT_ERROR(game.run_until([] { return false; }), check_failed, "when the game ended, at step 121");
    EXPECT_ERROR(game.press("kik"), not_found, "did you mean \"kick\"");
}

TEST(Driver, AScreenshotThatDiffersLeavesThePictureAndTheDifference) {
    const ScratchFolder folder;
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(folder.path());
    const auto load = [](const std::string& file) {
        return Bitmap::decode(Mounts().read(std::filesystem::absolute(file).string()), file);
    };
    Driven<Roamer> game;
    game.advance_frames(1);

    EXPECT_ERROR(game.expect_screenshot("still.png"), check_failed, "still.png: there is no such file; if ");
    std::filesystem::rename("still.actual.png", "still.png");
    game.expect_screenshot("still.png");

    game.press("move.right");
    EXPECT_ERROR(game.expect_screenshot("still.png", {.pixels = 31}), check_failed,
                 "differs from the frame in 32 pixels");
    game.expect_screenshot("still.png", {.pixels = 32});
    EXPECT_EQ(load("still.actual.png"), game.screenshot());
    EXPECT_EQ(load("still.difference.png").get(28, 28), (Color{255, 0, 0}));
    EXPECT_EQ(load("still.difference.png").get(32, 28), (Color{85, 85, 85}));
    std::filesystem::current_path(before);
}

}  // namespace
}  // namespace tethys::test
