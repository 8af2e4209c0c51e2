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
#include "core/describe.hpp"
#include "core/job_queue.hpp"
#include "engine/cps_sampler.hpp"
#include "engine/engine_metrics.hpp"
#include "engine/frame_pacer.hpp"
#include "engine/game_lock.hpp"
#include "engine/hot_reload.hpp"
#include "engine/plugin_list.hpp"
#include "engine/surface_state.hpp"
#include "engine/timeline.hpp"
#include "engine/timer_queue.hpp"
#include "engine/user_files.hpp"
#include "objects/world.hpp"

namespace tethys::detail {

class Transcript;
struct InputReports;

/// All that an engine holds. lifecycle.cpp starts and ends it, and cycle.cpp is one turn of its loop.
struct EngineState : std::enable_shared_from_this<EngineState> {
    /// Tasks and timers never bring the next cycle closer than this.
    static constexpr Nanoseconds shortest_sleep = std::chrono::milliseconds(1);

    EngineState(Engine& owner, EngineOptions options);

    static EngineState& of(Engine& engine) { return *engine.state_; }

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
    Random random;
    Saves saves{*this};
    EngineEvents events;
    TimerQueue timers;
    PluginList plugins{engine};
    std::vector<std::unique_ptr<SurfaceState>> surfaces;
    World world{log, input};
    HotReload hot_reload{*this};
    Timeline timeline{config};
    FramePacer pacer;
    CpsSampler cps;
    /// While a step or an update of drawings is under way.
    std::vector<Scene> held_scenes;
    FrameTime since_last_frame;
    std::int64_t step_count = 0;
    /// Real time, since the engine was made.
    Nanoseconds real_time{};
    /// These two are for tests in lockstep. The length of a cycle, if it is not that of a step.
    std::optional<Nanoseconds> lockstep_cycle;
    /// How long a cycle waits for the work of all jobs. Zero for not at all.
    Nanoseconds job_patience{};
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

    // For tools. The transcript is there under a script's host, and wherever a tool shows it.
    std::shared_ptr<Transcript> transcript;
    /// It may take input away before the game or a recording sees it.
    std::function<void(InputReports&)> intercept_input;
    /// The names and values of a component's state.
    std::vector<std::pair<std::string, std::string>> (*describe_component)(const Component&) = nullptr;
    /// While the dashboard has paused the game, frames do not count towards `--frames`.
    bool paused_by_tool = false;

    // Any thread may use these.
    GameLock game_lock;
    JobQueue jobs;
    TaskQueue engine_tasks;
    TaskQueue ui_tasks;
    std::atomic<Dispatcher*> ui_context = nullptr;
    SteadyClock real_clock;
    ManualClock lockstep_clock;
    const bool lockstep;
    const Clock& clock;

    std::atomic<bool> initialized = false;
    /// Between `start` and `stop`.
    std::atomic<bool> started = false;
    /// For the engine's thread to wait until it is not. With MinGW's GCC 12, an atomic can miss its notice.
    std::mutex stopping;
    std::condition_variable stopped;
    std::atomic<bool> timer_driven = false;
    /// No more cycles will run, because of a request or a failure. Shutting down is left to the owner.
    std::atomic<bool> halted = false;
    /// While a host is in charge of the order of shutting down, `stop` and `dispose` only halt.
    std::atomic<bool> hosted = false;
    std::atomic<bool> disposing = false;
    std::atomic<bool> disposed = false;

    mutable std::mutex ending_mutex;
    std::optional<ExitRequest> exit_request;
    std::exception_ptr failure;
    /// Stays true after `failure` has been thrown to the owner.
    bool has_failed = false;

    std::thread thread;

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
    /// Likewise the player's bindings.
    void read_player_bindings();
    void apply_log_settings();

    void halt(std::optional<ExitRequest> request);
    void throw_failure();

    /// Has the UI thread run `ui_tasks`.
    void wake_ui();

    void run_cycle(Nanoseconds now);
    Nanoseconds next_cycle_time() const;
};

}  // namespace tethys::detail
