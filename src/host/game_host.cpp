#include <atomic>
#include <cstdint>
#include <thread>

#include <tethys/host/game_host.hpp>

#include "core/threads.hpp"
#include "engine/engine_state.hpp"
#include "engine/icon.hpp"
#include "host/run_identity.hpp"
#include "input/input_state.hpp"
#include "pictures/picture_limits.hpp"
#include "telemetry/collector.hpp"

namespace tethys {

using detail::EngineState;

struct GameHost::State {
    enum class Stage : std::uint8_t { made, live, ending };

    std::atomic<Stage> stage = Stage::made;
    std::thread::id ui_thread;
    Platform* platform = nullptr;
    /// The scene until it is bound to the surface.
    std::unique_ptr<Scene> unbound_scene = std::make_unique<Scene>();
    std::unique_ptr<Engine> engine;
    RenderSurface* surface = nullptr;
    /// Made when it is first asked for.
    std::unique_ptr<Ui> ui;
    Connection fixed_update;
    Connection update;
    Connection hash_state;
    std::shared_ptr<detail::StatePart> part;
    bool engine_started = false;
};

GameHost::GameHost() : state_(std::make_unique<State>()) {}

GameHost::~GameHost() {
    if (state_->stage == State::Stage::live) {
        const auto parked = state_->engine->park();
        state_->engine->quit();
        state_->engine->log().error(
            "a game was destroyed without dispose(), so its shutdown hooks did not run");
    }
}

void GameHost::initialize(Platform& platform, const HostOptions& options) {
    if (state_->stage != State::Stage::made) {
        throw Error(ErrorCode::invalid_state, state_->stage == State::Stage::live
                                                  ? "this game has already been initialised"
                                                  : "this game has been disposed: make a new one");
    }
    const HostOptions settled = detail::begin_run(options, platform.is_headless());
    create_engine(platform, settled);
    std::exception_ptr failure;
    {
        const auto parked = engine().park();
        try {
            const detail::Making start(detail::Origin::start,
                                       &EngineState::of(engine()).objects->made_at_the_start);
            start_up(settled);
        } catch (...) {
            failure = std::current_exception();
            engine().fail(failure);
        }
    }
    if (failure) {
        dispose();
    }
}

void GameHost::create_engine(Platform& platform, const HostOptions& options) {
    state_->platform = &platform;
    state_->ui_thread = std::this_thread::get_id();
    state_->engine = std::make_unique<Engine>(EngineOptions{.clock = platform.clock(),
                                                            .lockstep = platform.is_headless(),
                                                            .arguments = options.arguments,
                                                            .log_sink = options.log_sink,
                                                            .seed = options.seed.value_or(0),
                                                            .journal = options.journal,
                                                            .flags = options.flags});
    EngineState::of(engine()).transcript = options.transcript;
    if (options.run_record) {
        detail::Collector::of(engine().profiler()).collect_for(options.run_record);
    }
    state_->hash_state = engine().events().hash_state.connect([this](StateHash& hash) { hash_state(hash); });
    state_->fixed_update =
        engine().events().fixed_update.connect([this](Seconds step) { fixed_update(step); });
    state_->update = engine().events().update.connect([this](Seconds elapsed) { update(elapsed); });
    state_->part = std::make_shared<detail::StatePart>(
        detail::StatePart{"game", [this](Archive& archive) { transfer(archive); },
                          detail::StatePart::InSaves::whole, [this](int version) { on_load(version); }});
    EngineState::of(engine()).history.include(state_->part);
    std::function<Scene()>& shown = EngineState::of(engine()).objects->shown_scene;
    shown = [&unbound = state_->unbound_scene, bound = shown] { return unbound ? *unbound : bound(); };
    EngineState::of(engine()).hosted = true;
    EngineState::of(engine()).sharing.players = options.players.value_or(0);
    if (!platform.is_headless()) {
        audio().use_device();
    }
    state_->stage = State::Stage::live;
}

void GameHost::start_up(const HostOptions& options) {
    if (options.prepare) {
        options.prepare(*this);
    }
    EngineState::of(engine()).settle_sharing();
    assets().mounts().read_log = options.read_log;
    if (options.watch) {
        assets().watch();
    }
    for (const std::string& folder : options.folders) {
        assets().mounts().mount(folder);
    }
    if (options.size) {
        config().width.set(options.size->width, SettingSource::flag);
        config().height.set(options.size->height, SettingSource::flag);
    }
    if (options.renderer) {
        config().renderer.set(*options.renderer, SettingSource::flag);
    }
    for (const auto& make_extension : options.extensions) {
        engine().add_plugin(make_extension());
    }

    on_initializing();
    EngineState::of(engine()).read_configuration();
    EngineState::of(engine()).apply_log_settings();
    configure_logging();
    EngineState::of(engine()).apply_log_settings();
    configure_platform();
    detail::settle_identity(EngineState::of(engine()), options);
    if (options.prepare_files) {
        options.prepare_files(*this);
    }
    EngineState::of(engine()).read_player_choices();
    open_main_window();
    configure_input();
    initialize_game_content();
    engine().initialize();
    on_engine_initialized();
    start_engine();
    on_engine_started();
    on_initialized();
}

void GameHost::open_main_window() {
    const Configuration& settings = config();
    if (const auto problem = detail::bitmap_size_problem(settings.width.get(), settings.height.get())) {
        throw Error(ErrorCode::limit_exceeded, R"(the settings "width" and "height" ask for )" + *problem);
    }
    const RenderOptions rendering{settings.renderer.get(), settings.render_threads.get(),
                                  settings.vsync.get(), settings.msaa_samples.get()};
    state_->surface =
        &engine().add_surface(platform().open_window({.title = settings.title.get(),
                                                      .size = {settings.width.get(), settings.height.get()},
                                                      .resizable = settings.resizable.get(),
                                                      .fullscreen = settings.fullscreen.get(),
                                                      .rendering = rendering}));
    EngineState::of(engine()).surfaces.back()->permanent = true;
    surface().set_logical_size({settings.logical_width.get(), settings.logical_height.get()},
                               settings.scaling.get());
    if (!settings.icon.get().empty()) {
        window().set_icon(Image(detail::read_icon(assets().mounts(), settings.icon.get())));
    }
}

void GameHost::configure_input() {
    // A replay must not take the mouse or shake the gamepads of whoever watches it.
    const auto connect = [this](auto& device, auto adapter_of) {
        if (!device.has_adapter() && !EngineState::of(engine()).journal->replayer) {
            device.set_adapter((platform().*adapter_of)());
        }
    };
    if (EngineState& inner = EngineState::of(engine()); inner.journal->replayer) {
        inner.poll_unconnected = [&own = platform()](detail::InputReports& reports) {
            if (const auto [keyboard, mouse] = std::pair(own.keyboard(), own.mouse()); keyboard && mouse) {
                keyboard->poll(reports.keyboard);
                mouse->poll(reports.mouse);
            }
        };
    }
    // Not through `Input`, which keeps the devices from an online game.
    detail::InputState& devices = detail::InputState::of(input());
    configure_keyboard();
    connect(devices.keyboard, &Platform::keyboard);
    on_keyboard_adapter_initialized();

    configure_mouse();
    connect(devices.mouse, &Platform::mouse);
    on_mouse_adapter_initialized();

    configure_gamepads();
    connect(devices.gamepads, &Platform::gamepads);
    configure_touch();
    connect(devices.touch, &Platform::touch);
}

void GameHost::initialize_game_content() {
    load_content();
    create_scene_graph();
    on_scene_graph_created();
    bind_main_surface();
    bind_scene();
    on_scene_bound();
    initialize_scene_objects();
}

void GameHost::load_content() {
    load_assets();
    load_tilesheets();
    load_animation_cycles();
}

void GameHost::create_scene_graph() {
    create_initial_scene();
    create_initial_views();
}

void GameHost::bind_main_surface() {
    const Scene first = scene();
    state_->unbound_scene.reset();
    surface().bind(first);
}

void GameHost::initialize_scene_objects() {
    create_sprites();
    create_direct_drawings();
}

void GameHost::start_engine() {
    Dispatcher& context = get_synchronization_context();
    // Also if the core method throws after it has started the engine.
    state_->engine_started = true;
    start_engine_core(context);
}

Dispatcher& GameHost::get_synchronization_context() { return platform().ui_context(); }

void GameHost::start_engine_core(Dispatcher& context) {
    if (platform().is_headless() || !detail::has_threads) {
        engine().start_timer_driven(context);
    } else {
        engine().start(context);
    }
}

void GameHost::dispose() {
    auto stage = State::Stage::made;
    if (state_->stage.compare_exchange_strong(stage, State::Stage::ending) || stage == State::Stage::ending) {
        return;
    }
    EngineState& inner = EngineState::of(engine());
    if (std::this_thread::get_id() != state_->ui_thread || inner.game_lock.held_by_this_thread()) {
        engine().quit();
        return;
    }
    state_->stage = State::Stage::ending;
    {
        const auto parked = engine().park();
        inner.end_objects();
        inner.guarded([this] { on_disposing(); });
        inner.guarded([this] { unhook_events(); });
        inner.hosted = false;
        inner.guarded([this] { stop_engine(); });
    }
    inner.guarded([this] { engine().dispose(); });
    inner.guarded([this] { on_disposed(); });
    inner.throw_failure();
}

void GameHost::stop_engine() {
    if (std::exchange(state_->engine_started, false)) {
        stop_engine_core();
    }
}

void GameHost::stop_engine_core() { engine().stop(); }

Engine& GameHost::engine() const {
    if (!state_->engine) {
        throw Error(ErrorCode::invalid_state,
                    "there is no engine yet: use it from on_initializing on, not in a constructor");
    }
    return *state_->engine;
}

Platform& GameHost::platform() const {
    engine();
    return *state_->platform;
}

const Scene& GameHost::scene() const {
    return state_->unbound_scene ? *state_->unbound_scene : surface().scene();
}

void GameHost::set_scene(const Scene& scene) {
    if (state_->unbound_scene) {
        *state_->unbound_scene = scene;
    } else {
        surface().bind(scene);
    }
}

void GameHost::set_scene(const Scene& scene, const Transition& transition) {
    state_->unbound_scene ? set_scene(scene) : surface().bind(scene, transition);
}

Ui& GameHost::ui() const {
    if (!state_->ui) {
        state_->ui = std::make_unique<Ui>(engine());
    }
    return *state_->ui;
}

RenderSurface& GameHost::surface() const {
    if (!state_->surface) {
        throw Error(ErrorCode::invalid_state,
                    "there is no surface or view yet: the window opens after configure_platform");
    }
    return *state_->surface;
}

}  // namespace tethys
