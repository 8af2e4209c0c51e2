#include <algorithm>
#include <sstream>

#include "host/launch.hpp"
#include "host/traced_game.hpp"
#include "support/errors.hpp"

namespace tethys::test {
namespace {

using Names = std::vector<std::string>;

Names words(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

// The documented order.

constexpr const char* start_up = R"(
    on_initializing configure_logging configure_platform
    configure_keyboard on_keyboard_adapter_initialized configure_mouse on_mouse_adapter_initialized
    configure_gamepads configure_touch
    load_assets load_tilesheets load_animation_cycles
    create_initial_scene create_initial_views on_scene_graph_created bind_to_scene bind_scene on_scene_bound
    create_sprites create_direct_drawings
    pre_initialization post_initialization plugin.on_initialize initialization_complete on_engine_initialized
    get_synchronization_context start_engine_core on_engine_started on_initialized )";

constexpr const char* first_cycle = R"(
    engine_task plugin.on_pre_cycle
    before_background_tasks_execute pre_cycle_timer keyboard.poll job_done extension.on_update
    fixed_update update after_background_tasks_execute
    plugin.on_pre_frame_render before_frame_render
    render_backbuffer_begin render_backbuffer_post_scene plugin.on_post_render_canvas render_backbuffer_end
    after_frame_render post_cycle_timer plugin.on_post_frame_render
    plugin.on_post_cycle )";

constexpr const char* shutdown =
    " on_disposing unhook_events stop_engine_core plugin.on_shutdown disposing disposed on_disposed";

Names whole_life() { return words(std::string(start_up) + first_cycle + shutdown); }

Names names_in(const Trace& trace) {
    Names names;
    std::ranges::transform(trace.entries, std::back_inserter(names), &Trace::Entry::name);
    return names;
}

/// True for an engine thread and a window; false for headless and timer-driven.
struct Lifecycle : testing::TestWithParam<bool> {
    static bool threaded() { return GetParam(); }

    static Outcome play(Trace& trace) {
        return launch(threaded() ? std::vector{"--renderer=cpu"} : std::vector{"--headless"},
                      [&] { return make_traced_game(trace); });
    }

    /// Does `action` once, at the hook of that name.
    static Outcome play_with(Trace& trace, const std::string& hook,
                             const std::function<void(GameHost&)>& action) {
        trace.action = [&, done = false](GameHost& game, const std::string& name) mutable {
            if (name == hook && !std::exchange(done, true)) {
                action(game);
            }
        };
        return play(trace);
    }

    /// What was started has been shut down, once and in order.
    static void expect_orderly_end(const Trace& trace, bool plugin_was_initialized) {
        const Names names = names_in(trace);
        Names ending;
        std::ranges::copy_if(names, std::back_inserter(ending), [](const std::string& name) {
            return name != "plugin.on_shutdown" && std::ranges::count(words(shutdown), name) > 0;
        });
        const bool started = std::ranges::count(names, "start_engine_core") > 0;
        EXPECT_EQ(ending, words(std::string("on_disposing unhook_events ") +
                                (started ? "stop_engine_core" : "") + " disposing disposed on_disposed"));
        EXPECT_EQ(std::ranges::count(names, "plugin.on_shutdown"), plugin_was_initialized ? 1 : 0);
        EXPECT_TRUE(!plugin_was_initialized || std::ranges::find(names, "unhook_events") <
                                                   std::ranges::find(names, "plugin.on_shutdown"));
        EXPECT_EQ(names.back(), "on_disposed");
    }
};

INSTANTIATE_TEST_SUITE_P(Mode, Lifecycle, testing::Bool(),
                         [](const auto& mode) { return mode.param ? "Threaded" : "TimerDriven"; });

TEST_P(Lifecycle, EverythingRunsInTheDocumentedOrder) {
    Trace trace;

    EXPECT_EQ(play(trace).status, 0);

    EXPECT_EQ(names_in(trace), whole_life());
}

TEST_P(Lifecycle, EverythingRunsOnTheDocumentedThread) {
    Trace trace;
    const Names on_engine_thread = words(std::string(first_cycle) + "plugin.on_shutdown");

    play(trace);

    for (const auto& [name, on_ui_thread] : trace.entries) {
        EXPECT_EQ(on_ui_thread, !threaded() || std::ranges::count(on_engine_thread, name) == 0) << name;
    }
}

TEST_P(Lifecycle, AnExceptionFromEachHookUnwindsAndIsReportedOnce) {
    bool plugin_was_initialized = false;
    for (const std::string& hook : whole_life()) {
        SCOPED_TRACE(hook);
        Trace trace;

        const Outcome outcome =
            play_with(trace, hook, [&](GameHost&) { throw std::runtime_error("broke in " + hook); });

        EXPECT_EQ(outcome.status, 1);
        EXPECT_EQ(outcome.errors, "game: broke in " + hook + "\n");
        expect_orderly_end(trace, plugin_was_initialized);
        plugin_was_initialized = plugin_was_initialized || hook == "plugin.on_initialize";
    }
}

TEST_P(Lifecycle, EveryWayOfEndingIsSafeFromEveryHookAndFromAnotherThread) {
    const std::vector<std::function<void(GameHost&)>> endings{
        [](GameHost& game) { game.engine().stop(); },
        [](GameHost& game) { game.engine().dispose(); },
        [](GameHost& game) { game.engine().quit(); },
        [](GameHost& game) { game.dispose(); },
    };
    for (const std::string& hook : whole_life()) {
        for (const auto& end : endings) {
            for (const bool elsewhere : {false, true}) {
                SCOPED_TRACE(hook + ", way " + std::to_string(&end - endings.data()) +
                             (elsewhere ? ", elsewhere" : ""));
                Trace trace;

                const Outcome outcome = play_with(trace, hook, [&](GameHost& game) {
                    elsewhere ? std::thread(end, std::ref(game)).join() : end(game);
                });

                EXPECT_EQ(outcome.status, 0) << outcome.errors;
                expect_orderly_end(trace, true);
            }
        }
    }
}

TEST_P(Lifecycle, ASecondFailureWhileUnwindingIsLoggedAndTheFirstReported) {
    Trace trace;
    trace.action = [](GameHost&, const std::string& name) {
        if (name == "update") {
            throw 42;
        }
        if (name == "unhook_events") {
            throw std::runtime_error("and again");
        }
    };

    const Outcome outcome = play(trace);

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors,
                testing::EndsWith(
                    "error: and again\ngame: game code threw something that is not a std::exception\n"));
    expect_orderly_end(trace, true);
}

TEST_P(Lifecycle, TheFirstCycleWaitsForOnInitializedToReturn) {
    Trace trace;

    play_with(trace, "on_engine_started",
              [](GameHost&) { std::this_thread::sleep_for(std::chrono::milliseconds(30)); });

    EXPECT_EQ(names_in(trace), whole_life());
}

TEST(Host, InitialisingTwiceOrAfterDisposalIsAnError) {
    const auto platform = make_headless_platform();
    GameHost game;
    EXPECT_ERROR(game.engine(), invalid_state, "from on_initializing on");

    game.initialize(*platform);
    EXPECT_ERROR(game.initialize(*platform), invalid_state, "already been initialised");
    EXPECT_TRUE(game.engine().is_running());

    game.dispose();
    game.dispose();
    EXPECT_ERROR(game.initialize(*platform), invalid_state, "has been disposed");
}

}  // namespace
}  // namespace tethys::test
