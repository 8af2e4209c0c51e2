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

/// The base class of a game. Override the hooks that you need; the order in which they run is fixed.
///
/// `fixed_update` and `update` run on the engine thread, and the hooks of start-up and shutdown on the UI
/// thread. No two ever run at once. The engine and its services exist from `on_initializing` on, and asking
/// for one in a constructor throws. docs/lifecycle.md has the whole picture.
class GameHost {
public:
    /// Makes a game that has no engine yet. Leave all set-up that needs the engine to the hooks.
    GameHost();
    GameHost(const GameHost&) = delete;
    GameHost& operator=(const GameHost&) = delete;
    virtual ~GameHost();

    /// Makes the engine, runs the start-up hooks and starts the cycles. `run<Game>` calls this. `platform`
    /// must outlive the game.
    ///
    /// If a hook throws, the host is disposed of before the exception passes on. Otherwise the caller must
    /// call `dispose` before it destroys the game, whose members the engine thread is using.
    void initialize(Platform& platform, const HostOptions& options = {});

    /// Runs the shutdown hooks and disposes of the engine, whatever any of them throws, and then throws the
    /// first failure that nobody has been told of. From a hook or another thread, it only asks the game to
    /// quit.
    void dispose();

    /// The engine that runs this game. Throws before `on_initializing`.
    Engine& engine() const;

    /// The platform that gives the game its windows and devices. Throws before `on_initializing`.
    Platform& platform() const;

    /// The engine's settings.
    Configuration& config() const { return engine().config(); }

    /// The loader and the cache of the game's files.
    Assets& assets() const { return engine().assets(); }

    /// The sounds, the voices that play them, and their groups.
    Audio& audio() const { return engine().audio(); }

    /// The keyboard, the mouse, the gamepads and the touch screen, and the actions that they drive.
    Input& input() const { return engine().input(); }

    /// The game's languages, and its texts in the current one.
    Translations& translations() const { return engine().translations(); }

    /// A handle for hosting or joining an online match.
    Net net() const { return Net(*this); }

    /// The game objects, with their prefabs and collections.
    Objects& objects() const { return engine().objects(); }

    /// The generator of random numbers for gameplay, which replays and snapshots keep exact.
    Random& random() const { return engine().random(); }

    /// A handle for taking the game back into its last seconds.
    Rewind rewind() const { return Rewind(engine()); }

    /// The game's saves in the user's folder.
    Saves& saves() const { return engine().saves(); }

    /// Makes a new scene from a Tiled or LDtk map, as `Assets::map` does. Pass it to `set_scene` to show it.
    Scene load_map(std::string_view path) const { return assets().map(path); }

    /// The scene of the main surface. It is an empty one until `set_scene` is called.
    const Scene& scene() const;

    /// Shows `scene` on the main surface. During start-up, it is bound after `on_scene_graph_created`.
    void set_scene(const Scene& scene);

    /// Shows `scene` on the main surface with a transition, as `RenderSurface::bind` does. Before the first
    /// scene is bound, there is no transition.
    void set_scene(const Scene& scene, const Transition& transition);

    /// The main surface, which is what the game's window shows. Throws until `configure_platform` has
    /// returned.
    RenderSurface& surface() const;

    /// The window of the main surface. Throws until `configure_platform` has returned.
    Window& window() const { return surface().window(); }

    /// The first view of the main surface. Throws until `configure_platform` has returned.
    View& view() const { return surface().views()[0]; }

    /// The widgets over the main surface. Throws until `configure_platform` has returned.
    Ui& ui() const;

protected:
    // Start-up, in order.

    /// The first hook, for mounting folders and adding plugins. `tethys.json` is read next, so it is too
    /// early to ask for its settings.
    virtual void on_initializing() {}

    /// The hook for setting how much is logged. `tethys.json` has just been read.
    virtual void configure_logging() {}

    /// The hook for the settings of the window, such as its title and size. The window opens when it returns.
    virtual void configure_platform() {}

    /// The hook for adding actions, or a keyboard of your own. An adapter that is set here is used in place
    /// of the platform's.
    virtual void configure_keyboard() {}

    /// Called after `configure_keyboard`, once the keyboard has been given its adapter.
    virtual void on_keyboard_adapter_initialized() {}

    /// The hook for setting up the mouse. An adapter that is set here is used in place of the platform's.
    virtual void configure_mouse() {}

    /// Called after `configure_mouse`, once the mouse has been given its adapter.
    virtual void on_mouse_adapter_initialized() {}

    /// The hook for setting up the gamepads. An adapter that is set here is used in place of the platform's.
    virtual void configure_gamepads() {}

    /// The hook for setting up the touch screen. An adapter that is set here is used in place of the
    /// platform's.
    virtual void configure_touch() {}

    /// The hook for loading images, fonts and sounds. The window is open by then.
    virtual void load_assets() {}

    /// The hook for loading tilesheets and naming their regions. It follows `load_assets`.
    virtual void load_tilesheets() {}

    /// The hook for making animations. It follows `load_tilesheets`.
    virtual void load_animation_cycles() {}

    /// The hook for loading or building the first level, and passing it to `set_scene`.
    virtual void create_initial_scene() {}

    /// The hook for setting up cameras and split screens. The main surface already has one view.
    virtual void create_initial_views() {}

    /// Called when the first scene and its views have been made, before the scene is bound to the main
    /// surface.
    virtual void on_scene_graph_created() {}

    /// The hook for binding scenes to any other surfaces. The main surface has just been bound.
    virtual void bind_scene() {}

    /// Called after `bind_scene`, when the surfaces have their scenes.
    virtual void on_scene_bound() {}

    /// The hook for adding the first sprites, such as the hero.
    virtual void create_sprites() {}

    /// The hook for adding the first drawings, such as a score. It follows `create_sprites`.
    virtual void create_direct_drawings() {}

    /// Called when the engine and its plugins have been initialised, before the engine is started. Jobs run
    /// from here on.
    virtual void on_engine_initialized() {}

    /// Gives the dispatcher of the UI thread, for `start_engine_core`. By default it is the platform's.
    virtual Dispatcher& get_synchronization_context();

    /// Starts the engine with `context` as its UI thread. Override it to drive the cycles in another way. By
    /// default the engine is timer-driven when headless or in a browser, and has a thread otherwise.
    virtual void start_engine_core(Dispatcher& context);

    /// Called when the engine has been started, before its first cycle.
    virtual void on_engine_started() {}

    /// The last hook of start-up, for starting timers and jobs. The first cycle waits for it to return.
    virtual void on_initialized() {}

    // Each cycle.

    /// Called once for each fixed step, with the step's length. It is the place for gameplay, which then runs
    /// the same at any frame rate.
    virtual void fixed_update(Seconds) {}

    /// Called once for each cycle after its fixed steps, with the game time since the last cycle. It goes on
    /// during a pause, with a time of zero, so it is the place for menus.
    virtual void update(Seconds) {}

    /// Override this to add state to the hash that `transfer` does not name, so that a replay finds the very
    /// step in which that differs.
    virtual void hash_state(StateHash&) const {}

    /// Override this to name each member that changes once the game runs to the archive, timers and
    /// connections too. They are then in snapshots, saves and the state hash. See docs/snapshots.md.
    virtual void transfer(Archive&) {}

    /// Called when `Saves::load_game` has given everything its state, with the version that the game had in
    /// the save. It is the place to build widgets again.
    virtual void on_load(int /*version*/) {}

    // Shutdown, in order. These also run when start-up has failed part of the way.

    /// The first hook of shutdown, for cleaning up while the scene is still there. It is too late for
    /// `Saves::save_game`.
    virtual void on_disposing() {}

    /// The hook for disconnecting handlers. It follows `on_disposing`, before the engine is stopped.
    virtual void unhook_events() {}

    /// Stops what `start_engine_core` has started, and is called only if that was. By default it stops the
    /// engine.
    virtual void stop_engine_core();

    /// The last hook, which is called when the engine has been disposed of. It is the place to join a thread
    /// that parks the engine.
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
