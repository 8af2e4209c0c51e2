#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tethys/audio/audio.hpp>
#include <tethys/core/dispatcher.hpp>
#include <tethys/core/jobs.hpp>
#include <tethys/core/log.hpp>
#include <tethys/core/random.hpp>
#include <tethys/core/time.hpp>
#include <tethys/engine/assets.hpp>
#include <tethys/engine/configuration.hpp>
#include <tethys/engine/events.hpp>
#include <tethys/engine/plugin.hpp>
#include <tethys/engine/render_surface.hpp>
#include <tethys/engine/saves.hpp>
#include <tethys/engine/timers.hpp>
#include <tethys/history/snapshot.hpp>
#include <tethys/input/input.hpp>
#include <tethys/language/translations.hpp>
#include <tethys/objects/objects.hpp>
#include <tethys/telemetry/profiler.hpp>

namespace tethys {

namespace detail {
struct EngineState;
struct Journal;
}  // namespace detail

struct EngineOptions {
    /// It must outlive the engine. Null means real time.
    const Clock* clock = nullptr;
    /// Likewise for the profiler, which lockstep and replays leave alone.
    const Clock* profiler_clock = nullptr;
    /// Ignores the clock: each cycle is one step later than the last, draws a frame, and never waits.
    bool lockstep = false;
    /// For the game to read with `arguments()`.
    std::vector<std::string> arguments{};
    /// Empty means standard error.
    Log::Sink log_sink{};
    /// For `random()`.
    std::uint64_t seed = 0;
    /// Where the player's own files are kept. Empty for in memory.
    std::string user_folder{};
    /// For a host that records or replays.
    std::shared_ptr<detail::Journal> journal{};
    /// For the game to read with `flags()`.
    Properties flags{};
};

/// How a game has asked to end.
struct ExitRequest {
    int status = 0;
    /// Set for a reboot: the next engine's arguments.
    std::optional<std::vector<std::string>> reboot_arguments{};
};

/// Runs the cycle: timers, input, fixed steps, cameras and frames. See docs/lifecycle.md.
///
/// One thread at a time owns the game. Other threads may use only the two dispatchers, `jobs`, `log`,
/// `profiler`, `park`, the `is_` functions, and the ways of ending.
class Engine : public detail::Opaque<std::shared_ptr<detail::EngineState>> {
public:
    class Parked;

    explicit Engine(EngineOptions options = {});
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Disposes of it, and logs a failure that nobody has been told of. Never from one of its hooks.
    ~Engine();

    Configuration& config();
    Assets& assets();
    Audio& audio();
    Input& input();
    Translations& translations();
    Objects& objects();
    Saves& saves();
    Timers& timers();
    Jobs& jobs();
    Log& log();
    RuntimeProfiler& profiler();
    EngineEvents& events();
    const std::vector<std::string>& arguments() const;
    /// The value of each flag that the game has declared with `App::add_flag`, by its name.
    const Properties& flags() const;
    /// Empty if there is none. Under a host it is known once `configure_platform` has returned.
    const std::string& user_folder() const;
    /// A game that writes files by its own means should not while this is true.
    bool replaying() const;

    /// For gameplay: a replay has its seed, and the state hash its state.
    Random& random();

    /// Its tasks run at the start of a cycle.
    Dispatcher& engine_dispatcher();
    /// Its tasks run on the UI thread, with the engine parked, so they may touch the game.
    Dispatcher& ui_dispatcher();

    void add_plugin(std::unique_ptr<Plugin> plugin);

    RenderSurface& add_surface(std::unique_ptr<SurfaceAdapter> adapter);
    /// It draws no more, and is destroyed before the next cycle.
    void remove_surface(RenderSurface& surface);

    /// Reads `tethys.json` from the mounts and tells the plugins. Does nothing a second time.
    void initialize();

    /// Cycles on a new thread. `ui` runs tasks on the calling thread, and must outlive the engine.
    void start(Dispatcher& ui);

    /// The caller drives the cycles with `tick`.
    void start_timer_driven(Dispatcher& ui);

    /// Runs one cycle, if the engine is running. Throws what game code threw.
    void tick();

    /// How long a driver may sleep before the next `tick` has something to do.
    Nanoseconds time_to_next_cycle() const;

    /// Ends the loop after the current cycle, and then shuts the plugins down. It can be started again.
    /// Under a host this and `dispose` are the same as `quit`, so that the order of the hooks holds.
    void stop();

    /// Stops it, releases all that it holds, and throws what game code threw if nobody has been told.
    ///
    /// From a hook or another thread it only ends the cycles. The owner's call, or the destructor,
    /// does the rest.
    void dispose();

    /// These end the cycles after the current one, and the host then shuts down in order. The first
    /// request counts.
    void quit(int status = 0);
    void reboot(std::vector<std::string> arguments = {});
    std::optional<ExitRequest> exit_request() const;

    /// Ends the cycles as if game code had thrown this. After the first, failures are only logged.
    void fail(const std::exception_ptr& failure);

    /// Waits for the current cycle to end, and keeps the next from starting. Meanwhile the calling
    /// thread owns the game.
    [[nodiscard]] Parked park();

    bool is_initialized() const;
    /// True while there are cycles to come.
    bool is_running() const;
    bool is_timer_driven() const;
    bool is_disposing() const;
    bool is_disposed() const;

    /// The length of a fixed step.
    Seconds step() const;
    /// How many have begun, so in the first `fixed_update` it is 1.
    std::int64_t step_count() const;
    /// How much game time has passed.
    Seconds time() const;
    /// How much of that was not simulated, because cycles came too late.
    Seconds dropped_time() const;

    /// Of all that a snapshot has of the game, and what the handlers of `hash_state` add. It is the same on
    /// every platform, but not in every release.
    std::uint64_t state_hash() const;

    /// The whole state of the game. Inside a hook, it is the state with which that cycle ends. See
    /// docs/snapshots.md.
    Snapshot snapshot();
    /// Puts the game back, or forward, to that state, and raises no event. Inside a hook, it does so when the
    /// cycle ends. Throws for a snapshot of another engine.
    void restore(const Snapshot& snapshot);
    /// Names the first field in which the game differs from `snapshot`, with both values. Not inside a cycle.
    std::optional<std::string> first_difference(const Snapshot& snapshot);
    /// True while `--sync-test` runs a cycle again, or an online game runs one on a guess. Each cycle is run
    /// exactly once without this, so a game that acts on the world outside by its own means should do so
    /// then.
    bool rerunning() const;

    /// Game time for each second of real time, from 0 to 100.
    double time_scale() const;
    void set_time_scale(double scale);

    /// While paused, game time stands still. Input, `update` and frames go on.
    bool paused() const;
    void set_paused(bool paused);

    /// Has a paused game run one fixed step, in the next cycle that has none yet.
    void step_once();

    [[deprecated("GOND0001: use Engine::profiler")]] double cycles_per_second() const;
    [[deprecated("GOND0001: use Engine::profiler")]] double frames_per_second() const;
};

class Engine::Parked {
public:
    explicit Parked(detail::EngineState& state);
    Parked(const Parked&) = delete;
    Parked& operator=(const Parked&) = delete;
    ~Parked();

private:
    detail::EngineState& state_;
};

}  // namespace tethys
