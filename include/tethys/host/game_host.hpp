#pragma once

#include <memory>
#include <string_view>

#include <tethys/engine/engine.hpp>
#include <tethys/host/launch_options.hpp>
#include <tethys/net/net.hpp>
#include <tethys/platform/platform.hpp>
#include <tethys/rewinding/rewind.hpp>
#include <tethys/widgets/ui.hpp>

namespace tethys {

/// The base of a game. Override the hooks that you need; the order in which they run is fixed.
///
/// `fixed_update` and `update` run on the engine thread, and all other hooks on the UI thread. No two
/// ever run at once. docs/lifecycle.md has the whole picture.
class GameHost {
public:
    GameHost();
    GameHost(const GameHost&) = delete;
    GameHost& operator=(const GameHost&) = delete;
    virtual ~GameHost();

    /// Makes the engine, runs the start-up hooks and starts the cycles. `run<Game>` calls this. If a
    /// hook throws, the host is disposed before the exception passes on. Otherwise the caller must call
    /// `dispose` before it destroys the game, whose members the engine thread is using.
    void initialize(Platform& platform, const HostOptions& options = {});

    /// Runs the shutdown hooks and disposes of the engine, whatever any of them throws; then throws the
    /// first failure that nobody has been told of. From a hook or another thread, it asks to quit.
    void dispose();

    /// These work from `on_initializing` on.
    Engine& engine() const;
    Platform& platform() const;
    Configuration& config() const { return engine().config(); }
    Assets& assets() const { return engine().assets(); }
    Audio& audio() const { return engine().audio(); }
    Input& input() const { return engine().input(); }
    Translations& translations() const { return engine().translations(); }
    Net net() const { return Net(engine()); }
    Objects& objects() const { return engine().objects(); }
    Random& random() const { return engine().random(); }
    Rewind rewind() const { return Rewind(engine()); }
    Saves& saves() const { return engine().saves(); }
    Scene load_map(std::string_view path) const { return assets().map(path); }

    /// The main surface's scene. Empty until one is set.
    const Scene& scene() const;
    void set_scene(const Scene& scene);
    /// See `RenderSurface::bind`. Before the first scene is bound, there is no transition.
    void set_scene(const Scene& scene, const Transition& transition);

    /// The main surface, its window, its first view and its widgets. These work once `configure_platform` has
    /// returned.
    RenderSurface& surface() const;
    Window& window() const { return surface().window(); }
    View& view() const { return surface().views()[0]; }
    Ui& ui() const;

protected:
    // Start-up, in order.

    /// Mount folders here: `tethys.json` is read next, so it is too early to ask for its settings.
    virtual void on_initializing() {}
    virtual void configure_logging() {}
    /// The last moment to set the window's title and size.
    virtual void configure_platform() {}

    /// An adapter that is set here is used in place of the platform's.
    virtual void configure_keyboard() {}
    virtual void on_keyboard_adapter_initialized() {}
    virtual void configure_mouse() {}
    virtual void on_mouse_adapter_initialized() {}
    virtual void configure_gamepads() {}
    virtual void configure_touch() {}

    virtual void load_assets() {}
    virtual void load_tilesheets() {}
    virtual void load_animation_cycles() {}

    virtual void create_initial_scene() {}
    virtual void create_initial_views() {}
    virtual void on_scene_graph_created() {}
    /// The main surface has just been bound. Bind any others here.
    virtual void bind_scene() {}
    virtual void on_scene_bound() {}
    virtual void create_sprites() {}
    virtual void create_direct_drawings() {}

    virtual void on_engine_initialized() {}
    /// The platform's, by default.
    virtual Dispatcher& get_synchronization_context();
    /// By default, timer-driven when headless or in a browser, and on a thread otherwise.
    virtual void start_engine_core(Dispatcher& context);
    virtual void on_engine_started() {}
    /// The first cycle waits for this to return.
    virtual void on_initialized() {}

    // Each cycle.

    /// Once for each fixed step: the place for gameplay.
    virtual void fixed_update(Seconds) {}
    /// Once for each cycle, after its steps, with the game time since the last.
    virtual void update(Seconds) {}

    /// Add the game's own state here, so that a replay finds the very step in which that differs.
    virtual void hash_state(StateHash&) const {}

    /// For snapshots and saves: names each member that changes once the game runs, timers and connections
    /// too. They are then in the state hash as well. See docs/snapshots.md.
    virtual void transfer(Archive&) {}
    /// When `load_game` has given everything its state. It is told the version that the game had in the save.
    virtual void on_load(int /*version*/) {}

    // Shutdown, in order. These also run when start-up has failed part of the way.

    virtual void on_disposing() {}
    virtual void unhook_events() {}
    /// Only if the engine was started.
    virtual void stop_engine_core();
    virtual void on_disposed() {}

private:
    struct State;

    void create_engine(Platform& platform, const HostOptions& options);
    void start_up(const HostOptions& options);
    void open_main_window();
    void configure_input();
    void initialize_game_content();
    void load_content();
    void create_scene_graph();
    void bind_main_surface();
    void initialize_scene_objects();
    void start_engine();
    void stop_engine();

    std::unique_ptr<State> state_;
};

}  // namespace tethys
