#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include <tethys/core/task_queue.hpp>
#include <tethys/engine/engine.hpp>

#include "audio/running.hpp"
#include "core/compiler.hpp"
#include "core/describe.hpp"
#include "core/job_queue.hpp"
#include "engine/cps_sampler.hpp"
#include "engine/cycle_place.hpp"
#include "engine/engine_metrics.hpp"
#include "engine/frame_pacer.hpp"
#include "engine/hot_reload.hpp"
#include "engine/player_options.hpp"
#include "engine/plugin_list.hpp"
#include "engine/run_state.hpp"
#include "engine/saving/save_keeping.hpp"
#include "engine/sharing.hpp"
#include "engine/surface_state.hpp"
#include "engine/timeline.hpp"
#include "engine/timer_queue.hpp"
#include "engine/tool_hooks.hpp"
#include "engine/user_files.hpp"
#include "history/history.hpp"
#include "objects/object_world.hpp"

namespace tethys::detail {

struct OnlineLink;

/// All that an engine holds. lifecycle.cpp starts and ends it, and cycle.cpp is one turn of its loop.
struct EngineState : RunState, ToolHooks, std::enable_shared_from_this<EngineState> {
    /// Tasks and timers never bring the next cycle closer than this.
    static constexpr Nanoseconds shortest_sleep = std::chrono::milliseconds(1);

    EngineState(Engine& owner, EngineOptions options);

    static EngineState& of(Engine& engine) { return *inside_of(engine); }

    // These belong to the thread that holds `game_lock`.
    Engine& engine;
    const std::vector<std::string> arguments;
    const Properties flags;
    const std::shared_ptr<Journal> journal;
    Log log;
    /// But any thread may use this one.
    RuntimeProfiler profiler;
    EngineMetrics metrics{profiler};
    Configuration config;
    Assets assets;
    Audio audio = make_audio(assets, log);
    Input input;
    UserFiles user_files{*journal};
    Connection keeping_bindings;
    Translations translations{assets};
    PlayerOptions player_options;
    Random random;
    Saves saves{*this};
    SaveKeeping save_keeping;
    EngineEvents events;
    const std::shared_ptr<TimerQueue> timers = std::make_shared<TimerQueue>();
    PluginList plugins{engine};
    std::vector<std::shared_ptr<SurfaceState>> surfaces;
    const std::shared_ptr<ObjectWorld> objects = std::make_shared<ObjectWorld>(log, input);
    HotReload hot_reload{*this};
    Timeline timeline{config};
    FramePacer pacer;
    CpsSampler cps;
    /// While a step or an update of drawings is under way.
    std::vector<Scene> held_scenes;
    CyclePlace place;
    /// What a load has left for the start of the next cycle.
    std::optional<CyclePlace> unfinished_cycle;
    /// A load has ended the part of this cycle that changes the game.
    bool cycle_abandoned = false;
    FrameTime since_last_frame;
    std::int64_t step_count = 0;
    /// Real time, since the engine was made. A restore sets the first back, but not that of the devices.
    Nanoseconds real_time{};
    Nanoseconds device_time{};
    /// Reused from one cycle to the next.
    std::vector<std::uint64_t> finished_jobs;
    /// Those that the next cycle waits for, so that a run in lockstep is the same each time.
    std::vector<std::uint64_t> awaited_jobs;
    bool configuration_read = false;
    /// What the log was last given, so that what the game has told it directly is not undone.
    LogLevel applied_log_level = LogLevel::info;
    std::optional<std::pair<LoggingMode, int>> applied_log_mode;
    bool initializing = false;
    bool inside_cycle = false;
    bool has_cycled = false;
    /// Walk it only through `whole_history`.
    History history;
    /// What `Rewind` keeps, once it has been used.
    std::shared_ptr<void> past;
    /// While there is that: the real time that drawing frames has taken, which a cycle that is run again
    /// spares.
    Nanoseconds drawing_time{};
    /// How much of its past the game has asked to keep.
    Nanoseconds rewind_length{};
    /// A Lua test is running. It shares the game's heap, so no restore may go back to before it last ran.
    bool runs_a_lua_test = false;
    /// It has run since the last cycle.
    bool test_has_run = false;
    Properties outside_time;
    Signal<Seconds> rewound;
    /// Null in the page of a C++ game, whose replays compare only the positions.
    std::uint64_t (EngineState::*hash_for_replays)(std::uint64_t) = is_page ? nullptr
                                                                            : &EngineState::hash_all;
    /// How many jobs had been submitted when the snapshot was taken that was last taken or restored.
    std::uint64_t jobs_before_snapshot = 0;
    /// The snapshots and restores that wait for the cycle to end.
    std::vector<std::function<void()>> between_cycles;

    Sharing sharing;
    /// Online: the encoded `PlayerInput` of each player, for the next cycle.
    std::vector<std::string> player_inputs;
    /// Set while a cycle runs on a guess. It becomes true if that tries to end the game, which it cannot.
    bool* guess_has_ended = nullptr;
    Signal<const std::string&, const Properties&> announced;
    /// A shared game's, which takes its announcements in place of that event.
    std::function<void(std::string id, Properties data)> announce_to_side;
    /// The app's, if it can take the game online.
    std::shared_ptr<OnlineLink> online;

    // Any thread may use these.
    JobQueue jobs;
    TaskQueue engine_tasks;
    TaskQueue ui_tasks;
    SteadyClock real_clock;
    ManualClock lockstep_clock;
    const bool lockstep;
    const Clock& clock;

    /// Runs game code from which an exception has nowhere to go but `Engine::fail`.
    template <class Action>
    void guarded(const Action& action) {
        try {
            action();
        } catch (...) {
            engine.fail(std::current_exception());
        }
    }

    /// Adds to `scenes` each that is on a surface or in a collection, once.
    void gather_scenes(std::vector<Scene>& scenes) const;

    /// Reads `tethys.json`, if that has not been done.
    void read_configuration();
    /// Likewise the player's bindings and options.
    void read_player_choices();
    void apply_log_settings();
    /// Once `sharing` is what the host wants. A replay puts its own in its place.
    void settle_sharing();
    /// In seconds since 1970.
    std::int64_t date() const;

    /// Whether random input has pressed a widget's button in this cycle, which must not end the run.
    bool is_random_click() const;
    void halt(std::optional<ExitRequest> request);
    void throw_failure();
    /// Raises `ending`, and then ends all objects. It may be called again.
    void end_objects();

    /// Has the UI thread run `ui_tasks`.
    void wake_ui();

    void run_cycle(Nanoseconds now);
    Nanoseconds next_cycle_time() const;
    /// Runs a cycle again from its tape, with nothing heard or seen of it.
    void rerun_cycle(Tape& tape);
    /// Runs the next cycle in lockstep as if it were run again, so it must be taken back. False if it has
    /// tried to quit, or has failed part of the way.
    bool guess_cycle();
    /// If this cycle is a guess, has it taken back and waited for. False if it is none.
    bool end_guess() const;
    /// Runs a new cycle with the length and the input of that one.
    void play_cycle_from(Tape& tape);

    // snapshots.cpp

    void transfer(Archive& archive);
    /// A program that never calls this links little of what snapshots need.
    History& whole_history();
    void serve_between_cycles();
    /// After a restore that the game goes on from. The world outside has gone on meanwhile.
    void rejoin_surroundings();
    /// It grows with all that keeps cycles from being run again.
    std::uint64_t count_interruptions() { return interruptions + jobs.count() + journal->captures; }
    /// That of the positions, with what the handlers of `hash_state` add.
    std::uint64_t hash_positions() const;
    /// `positions` is that one.
    std::uint64_t hash_all(std::uint64_t positions);
};

}  // namespace tethys::detail
