#include <atomic>
#include <csignal>
#include <thread>

#include "assets/files.hpp"
#include "host/launch.hpp"
#include "support/dice.hpp"
#include "support/scripted_device.hpp"

namespace tethys::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// Writes down all that reaches it from outside, with the step, and has that in its hash.
class Witness final : public GameHost {
public:
    struct Script {
        /// Stands for the player and the machine, and so is not run in a replay.
        std::function<void(Witness&)> outside{};
        std::function<void(Witness&)> each_step{};
        int job_threads = 2;
    };

    Witness(Script script, std::string& diary) : script_(std::move(script)), diary_(diary) {}

    void note(const std::string& what) { diary_ += std::to_string(step()) + ":" + what + " "; }
    std::int64_t step() const { return engine().step_count(); }

    std::shared_ptr<ScriptedKeyboard> keys = std::make_shared<ScriptedKeyboard>();
    std::shared_ptr<ScriptedMouse> mouse = std::make_shared<ScriptedMouse>();
    std::shared_ptr<ScriptedGamepads> pads = std::make_shared<ScriptedGamepads>();
    std::shared_ptr<ScriptedTouch> screen = std::make_shared<ScriptedTouch>();

private:
    void configure_platform() override {
        config().job_threads = script_.job_threads;
        config().renderer = Renderer::cpu;
        config().steps_per_second = 200;
        config().width = 16;
        config().height = 16;
        input().keyboard().set_adapter(keys);
        input().mouse().set_adapter(mouse);
        input().gamepads().set_adapter(pads);
        input().touch().set_adapter(screen);
    }

    void on_initialized() override {
        note(testing::PrintToString(engine().arguments()) + std::to_string(random().bits()));
        note(input().actions().bindings("move.up").front().name());
        const auto listen = [this](auto& event, auto describe) {
            connections_.push_back(event.connect(
                [=, this](const auto& value) { note(testing::PrintToString(describe(value))); }));
        };
        listen(input().keyboard().key_down,
               [](const KeyEvent& event) { return std::pair(event.symbol, event.action); });
        listen(input().keyboard().text_input, [](const TextEvent& event) { return event.text; });
        listen(input().mouse().mouse_event,
               [](const MouseEvent& event) { return event.movement.x + event.wheel.y; });
        listen(input().gamepads().button_down, [](const GamepadButtonEvent& event) { return event.button; });
        listen(input().touch().touch_began, [](const TouchPoint& point) { return point.id; });
        listen(input().focus_changed, [](bool focused) { return focused; });
        listen(engine().events().update, [](Seconds elapsed) { return elapsed.count(); });
        connections_.push_back(engine().events().after_frame_render.connect([this] { note("frame"); }));
        input().keyboard().start_text_input();
    }

    void fixed_update(Seconds) override {
        for (const auto& hook : {script_.outside, script_.each_step}) {
            if (hook) {
                hook(*this);
            }
        }
    }

    void hash_state(StateHash& hash) const override { hash.add(diary_); }

    Script script_;
    std::string& diary_;
    std::vector<Connection> connections_;
};

struct Replay : testing::Test {
    Outcome play(std::vector<const char*> flags, const Witness::Script& script, std::string& diary) const {
        diary.clear();
        flags.insert(flags.begin() + 1, file.c_str());
        return launch(flags, [&] { return std::make_unique<Witness>(script, diary); });
    }

    Outcome record(std::vector<const char*> flags, const Witness::Script& script = {}) {
        flags.insert(flags.begin(), "--record");
        return play(flags, script, recorded);
    }

    Outcome replay(const Witness::Script& script = {}) {
        return play({"--replay", "--headless"}, script, replayed);
    }

    void expect_same_again(const Witness::Script& script = {}) {
        const Outcome outcome = replay(script);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        EXPECT_EQ(replayed, recorded);
    }

    static void use_every_device(Witness& game) {
        if (game.step() == 3) {
            game.keys->pending = {KeySymbol{Key::w, U'é'}, KeyChange{Key::w, true}, TextEvent{"日本"},
                                  FocusChange{false}, FocusChange{true}};
            game.mouse->pending = {{.position = {1, 2}},
                                   {{4.5F, 2}, {1, 0}, {0, -3}, MouseButton::back, true}};
            game.pads->pending = {{-4, GamepadReport::Connected{"pad", ~0ULL}},
                                  {-4, GamepadReport::Button{GamepadButton::west, true}},
                                  {-4, GamepadReport::Axis{GamepadAxis::right_y, -1}},
                                  {-4, GamepadReport::Disconnected{}}};
            game.screen->pending = {{-5'000'000'000, {3, 3}}};
        }
    }

    ScratchFolder folder;
    std::string file = folder.path("run.replay");
    std::string recorded;
    std::string replayed;
};

TEST_F(Replay, GivesTheGameTheInputTimesSeedAndArgumentsOfARunInAWindow) {
    const auto outside = [](Witness& game) {
        use_every_device(game);
        std::this_thread::sleep_for(game.step() == 5 ? 70ms : 0ms);
    };
    ASSERT_EQ(record({"--frames=12", "Zoë"}, {outside}).status, 0);

    EXPECT_THAT(recorded, testing::AllOf(HasSubstr("Zo"), HasSubstr("-5000000000"), HasSubstr(":1.5 ")));
    expect_same_again();
    EXPECT_EQ(play({"--replay"}, {}, replayed).status, 0);
    EXPECT_EQ(replayed, recorded);
}

TEST_F(Replay, CompletesJobsAndSoundsWhenTheyDidWithAnyNumberOfWorkers) {
    std::atomic<std::int64_t> now = 0;
    std::atomic<bool> slow = true;
    Connection listening;
    const auto each_step = [&](Witness& game) {
        now = game.step();
        if (game.step() == 1) {
            game.engine().jobs().submit(
                [&] {
                    while (slow && now < 20) {
                        std::this_thread::yield();
                    }
                },
                [&] { game.note("slow job"); });
            game.engine().jobs().submit([] {}, [&] { game.note("quick job"); });
            const Sound sound = game.audio().add("beep", std::vector<std::int16_t>(80), 8000);
            listening = sound.events().playback_completed.connect([&] { game.note("sound"); });
            sound.play();
        }
        if (game.step() > 30 && recorded.find("slow job") != std::string::npos && slow) {
            game.engine().quit();
        }
    };
    // A device that is late: by the clock the sound would end in step 3.
    const auto outside = [](Witness& game) {
        std::array<float, 2000> samples{};
        game.step() == 1 ? game.audio().use_loopback()
                         : game.audio().mix(std::span(samples).first(game.step() == 25 ? 2000 : 0));
    };
    ASSERT_EQ(record({"--headless"}, {outside, each_step}).status, 0);
    EXPECT_THAT(recorded, testing::AllOf(HasSubstr(" 25:sound"), HasSubstr("quick job")));

    slow = false;
    for (const int workers : {0, 1, 2}) {
        expect_same_again({.each_step = each_step, .job_threads = workers});
    }
}

TEST_F(Replay, FindsTheStepThatUsedTheWallClock) {
    const Witness::Script script{.each_step = [](Witness& game) {
        if (game.step() == 37) {
            game.note(std::to_string(std::chrono::steady_clock::now().time_since_epoch().count()));
        }
    }};
    record({"--headless", "--frames=90"}, script);

    const Outcome outcome = replay(script);

    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.errors, HasSubstr("run.replay: diverges at step 37: the state hash is "));
}

TEST_F(Replay, AGameThatEndsOrPausesWhereItDidNotHasDiverged) {
    record({"--headless", "--frames=20"});

    EXPECT_THAT(replay({.each_step = [](Witness& game) { game.engine().quit(); }}).errors,
                HasSubstr("at step 2: the game has ended"));
    EXPECT_THAT(replay({.each_step = [](Witness& game) { game.engine().set_paused(true); }}).errors,
                HasSubstr("at step 1: the state hash is"));
    Connection pausing;
    const auto pause_afterwards = [&pausing](Witness& game) {
        pausing = game.engine().events().update.connect([&game] { game.engine().set_paused(true); });
    };
    EXPECT_THAT(replay({.each_step = pause_afterwards}).errors, HasSubstr("at step 2: the game runs fewer"));
}

TEST_F(Replay, FollowsRebootsAndEndsWithTheSameStatusOrError) {
    const auto then = [](const std::function<void(Witness&)>& end) {
        return Witness::Script{.each_step = [=](Witness& game) {
            if (game.step() == 4) {
                game.engine().arguments().empty() ? game.engine().reboot({"again"}) : end(game);
            }
        }};
    };
    const auto quits = then([](Witness& game) { game.engine().quit(7); });
    record({}, quits);
    EXPECT_EQ(replay(quits).status, 7);
    EXPECT_EQ(replayed, recorded);

    const auto throws = then([](Witness&) { throw std::runtime_error("the bug"); });
    record({}, throws);
    EXPECT_THAT(replay(throws).errors, HasSubstr("game: the bug"));
    EXPECT_EQ(replayed, recorded);
}

TEST_F(Replay, HasThePlayersBindingsOfTheTimeAndChangesNone) {
    const auto rebinding = [](Key key) {
        return Witness::Script{
            .each_step = [=](Witness& game) { game.input().actions().rebind("move.up", {key}); }};
    };
    record({"--headless", "--frames=1"}, rebinding(Key::i));
    record({"--headless", "--frames=1"}, rebinding(Key::o));
    EXPECT_THAT(recorded, HasSubstr("0:i "));

    expect_same_again(rebinding(Key::p));
    record({"--headless", "--frames=1"},
           {.each_step = [](Witness& game) { game.input().actions().reset_bindings(); }});
    EXPECT_THAT(recorded, HasSubstr("0:o "));
}

// Windows has no `fork`.
#ifndef _WIN32
TEST_F(Replay, ACrashIsReplayedWithTheInputThatCausedIt) {
    const auto on_the_key = [](const std::function<void()>& action) {
        return [=](Witness& game) {
            if (game.input().mouse().pressed(MouseButton::back)) {
                action();
            }
        };
    };
    const pid_t child = fork();
    if (child == 0) {
        std::_Exit(
            record({"--headless"}, {use_every_device, on_the_key([] { std::raise(SIGKILL); })}).status);
    }
    int status = 0;
    waitpid(child, &status, 0);
    ASSERT_TRUE(testing::KilledBySignal(SIGKILL)(status));

    bool reached = false;
    const Outcome outcome = replay({.each_step = on_the_key([&] { reached = true; })});

    EXPECT_TRUE(reached);
    EXPECT_THAT(outcome.errors, HasSubstr("4 steps replayed as recorded, up to where it was cut off"));
}
#endif

TEST_F(Replay, WhereItWasCutOffTheWorkOfUnfinishedJobsIsDone) {
    record({"--headless", "--frames=200"});
    detail::write_file(file, detail::read_file(file).substr(0, 700) + std::string(4096, '\0'));

    for (const int workers : {0, 2}) {
        std::atomic<bool> worked = false;
        const auto submit = [&](Witness& game) {
            if (game.step() == 1) {
                game.engine().jobs().submit([&] { worked = true; });
            }
        };
        EXPECT_THAT(replay({.each_step = submit, .job_threads = workers}).errors,
                    HasSubstr("up to where it was cut off"));
        EXPECT_TRUE(worked);
    }
    EXPECT_THAT(play({"--replay", "--headless", "--frames=5"}, {}, replayed).errors,
                HasSubstr("stopped after 5 of its "));
}

TEST_F(Replay, CutAnywhereItRunsAsFarAsItGoesAndDamagedAnywhereItIsRefused) {
    record({"--headless", "--frames=60"}, {use_every_device});
    const std::string whole = detail::read_file(file);
    Dice dice(7);

    for (int round = 0; round < 60; ++round) {
        const int place = dice.between(40, static_cast<int>(whole.size()) - 1);
        detail::write_file(file, whole.substr(0, place));
        const Outcome cut = replay();
        EXPECT_EQ(cut.status, 0) << place << cut.errors;

        std::string damaged = whole;
        damaged[place] = static_cast<char>(damaged[place] ^ 1 << dice.between(0, 7));
        detail::write_file(file, damaged);
        EXPECT_THAT(replay().errors, HasSubstr("run.replay: is damaged in the block at byte "));
        EXPECT_EQ(replayed, "");
    }
    detail::write_file(file, std::string(whole).replace(16, 1, "\3"));
    EXPECT_THAT(replay().errors, HasSubstr("is a replay of format 3, and this Tethys reads"));
    detail::write_file(file, std::string(whole).erase(13, 1));
    EXPECT_THAT(replay().errors, HasSubstr("line ends were converted"));
    detail::write_file(file, "<map/>");
    EXPECT_THAT(replay().errors, HasSubstr("is not a replay"));
}

}  // namespace
}  // namespace tethys::test
