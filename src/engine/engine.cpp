#include <algorithm>
#include <future>

#include "audio/mixer.hpp"
#include "core/checks.hpp"
#include "engine/engine_state.hpp"
#include "engine/player_bindings.hpp"
#include "input/input_state.hpp"

namespace tethys {
namespace detail {
namespace {

const Clock& choose_clock(const EngineState& state, const Clock* given) {
    if (state.lockstep) {
        return state.lockstep_clock;
    }
    return given ? *given : state.real_clock;
}

}  // namespace

EngineState::EngineState(Engine& owner, EngineOptions options)
    : engine(owner),
      arguments(std::move(options.arguments)),
      flags(std::move(options.flags)),
      journal(options.journal ? std::move(options.journal) : std::make_shared<Journal>()),
      log(std::move(options.log_sink)),
      profiler(options.profiler_clock),
      random(options.seed),
      engine_tasks([this] { ++interruptions; }),
      ui_tasks([this] {
          ++interruptions;
          wake_ui();
      }),
      lockstep(options.lockstep),
      clock(choose_clock(*this, options.clock)) {
    user_files.folder = std::move(options.user_folder);
    InputState::of(input).pointer.locate = [this](Vec2 point) {
        return surfaces.empty() ? PointInView{{}, point, point} : surfaces.front()->locate(point);
    };
    InputState::of(input).seats.configured = [this] {
        return sharing.players > 0 ? sharing.players : config.players.get();
    };
    inside_of(audio)->settle_endings = [this](std::vector<std::uint64_t>& voices) {
        journal->exchange(Topic::sounds, voices);
    };
    objects->shown_scene = [this] { return surfaces.empty() ? Scene() : surfaces.front()->scene; };
    objects->show_scene = [this](const Scene& scene, const std::optional<Transition>& transition) {
        if (!surfaces.empty()) {
            transition ? surfaces.front()->surface.bind(scene, *transition)
                       : surfaces.front()->surface.bind(scene);
        }
    };
    objects->read_map = [this](std::string_view map) { return assets.map(map); };
    objects->load_map = [this](std::string map, ObjectWorld::LoadCompletion done) {
        const auto cache = std::make_shared<ResourceCache>(assets.fork());
        const Job job = jobs.submit(
            [cache, map = std::move(map)] {
                std::packaged_task<Scene()> load([&] { return load_map(*cache, map); });
                load();
                return load.get_future().share();
            },
            [this, cache, done = std::move(done)](const std::shared_future<Scene>& scene) {
                assets.join(std::move(*cache));
                done([scene] { return scene.get(); });
            });
        if (lockstep && !journal->replayer) {
            awaited_jobs.push_back(JobQueue::number_of(job));
        }
    };
}

void EngineState::gather_scenes(std::vector<Scene>& scenes) const {
    for (const auto& surface : surfaces) {
        if (!surface->removed && std::ranges::count(scenes, surface->scene) == 0) {
            scenes.push_back(surface->scene);
        }
    }
    const auto shown = std::ssize(scenes);
    for (const CollectionRow* const collection : objects->collections) {
        if (const std::optional<Scene>& own = collection->own_scene;
            own && objects->keeper_of(*own) == collection &&
            std::count(scenes.begin(), scenes.begin() + shown, *own) == 0) {
            scenes.push_back(*own);
        }
    }
}

void EngineState::read_configuration() {
    constexpr std::string_view path = "tethys.json";
    if (std::exchange(configuration_read, true)) {
        return;
    }
    if (const auto file = assets.mounts().find(path)) {
        config.read(assets.mounts().read(path), *file, log);
    }
    for (const ActionDefinition& action : config.actions()) {
        InputState::of(input).action_set.define(action, false);
    }
}

void EngineState::read_player_choices() {
    if (!keeping_bindings.connected()) {
        keeping_bindings = keep_player_bindings(InputState::of(input).action_set, user_files, log);
        read_player_options(*this);
    }
}

void EngineState::apply_log_settings() {
    if (const LogLevel level = config.log_level.get(); std::exchange(applied_log_level, level) != level) {
        log.set_level(level);
    }
    const std::pair mode{config.logging_mode.get(), config.logging_queue_capacity.get()};
    if (std::exchange(applied_log_mode, mode) != mode) {
        log.set_mode(mode.first, mode.second);
    }
}

void EngineState::settle_sharing() {
    journal->exchange(Topic::sharing, sharing);
    require_in_range(sharing.players, 0, Input::max_players, "the number of players");
    if (sharing.online) {
        Seats& seats = InputState::of(input).seats;
        seats.remote = seats.fixed = true;
        // So that each job completes in the cycle after it was submitted.
        config.job_threads.set(0, SettingSource::flag);
    }
}

std::int64_t EngineState::date() const {
    using std::chrono::floor;
    using std::chrono::seconds;
    return sharing.online ? sharing.date + floor<seconds>(timeline.game_time()).count()
                          : floor<seconds>(std::chrono::system_clock::now().time_since_epoch()).count();
}

bool EngineState::is_random_click() const {
    return game_lock.held_by_this_thread() && button_pressed &&
           journal->exchanged(Topic::quit_ignored, add_input != nullptr);
}

bool EngineState::end_guess() const {
    // Another thread, on which no cycle is run again, must not even look.
    if (!Rerun::is_on() || guess_has_ended == nullptr) {
        return false;
    }
    *guess_has_ended = true;
    return true;
}

void EngineState::halt(std::optional<ExitRequest> request) {
    if (end_guess()) {
        return;
    }
    {
        const std::scoped_lock lock(ending_mutex);
        if (!exit_request) {
            exit_request = std::move(request);
        }
    }
    if (!halted.exchange(true)) {
        engine_tasks.post([] {});
        wake_ui();
    }
}

void EngineState::throw_failure() {
    const std::scoped_lock lock(ending_mutex);
    if (failure) {
        std::rethrow_exception(std::exchange(failure, nullptr));
    }
}

}  // namespace detail

Engine::Engine(EngineOptions options)
    : Opaque(std::make_shared<detail::EngineState>(*this, std::move(options))) {}

Configuration& Engine::config() { return inside_->config; }
Assets& Engine::assets() { return inside_->assets; }
Audio& Engine::audio() { return inside_->audio; }
Input& Engine::input() { return inside_->input; }
Translations& Engine::translations() { return inside_->translations; }
Objects& Engine::objects() { return inside_->objects->objects; }
Saves& Engine::saves() { return inside_->saves; }
Timers& Engine::timers() { return *inside_->timers; }
Jobs& Engine::jobs() { return inside_->jobs; }
Log& Engine::log() { return inside_->log; }
RuntimeProfiler& Engine::profiler() { return inside_->profiler; }
EngineEvents& Engine::events() { return inside_->events; }
const std::vector<std::string>& Engine::arguments() const { return inside_->arguments; }
const Properties& Engine::flags() const { return inside_->flags; }
const std::string& Engine::user_folder() const { return inside_->user_files.folder; }
bool Engine::replaying() const {
    inside_->journal->machine_was_read = true;
    return inside_->journal->replayer != nullptr;
}

Random& Engine::random() { return inside_->random; }
Dispatcher& Engine::engine_dispatcher() { return inside_->engine_tasks; }
Dispatcher& Engine::ui_dispatcher() { return inside_->ui_tasks; }

void Engine::add_plugin(std::unique_ptr<Plugin> plugin) {
    if (!plugin) {
        throw Error(ErrorCode::invalid_argument, "add_plugin was given a null pointer");
    }
    if (inside_->disposed) {
        throw Error(ErrorCode::invalid_state, "cannot add a plugin to an engine that has been disposed");
    }
    const auto parked = park();
    inside_->plugins.add(std::move(plugin));
}

RenderSurface& Engine::add_surface(std::unique_ptr<SurfaceAdapter> adapter) {
    if (!adapter) {
        throw Error(ErrorCode::invalid_argument, "add_surface was given a null pointer");
    }
    const RendererInfo renderer = adapter->renderer();
    if (renderer.fallback_reason.empty()) {
        log().debug("drawing with " + renderer.name);
    } else {
        log().info("drawing on the CPU: " + renderer.fallback_reason);
    }
    // A scene may outlive the engine that showed it.
    const auto report = [weak = std::weak_ptr(inside_)](const std::exception_ptr& failure) {
        const auto state = weak.lock();
        if (state) {
            state->engine.fail(failure);
        }
        return state != nullptr;
    };
    ++inside_->interruptions;
    int number = 1;
    while (
        std::ranges::any_of(inside_->surfaces, [&](const auto& other) { return other->number == number; })) {
        ++number;
    }
    return inside_->surfaces
        .emplace_back(std::make_shared<detail::SurfaceState>(std::move(adapter), report, *inside_->journal,
                                                             profiler(), number))
        ->surface;
}

void Engine::remove_surface(RenderSurface& surface) {
    const auto found =
        std::ranges::find_if(inside_->surfaces, [&](const auto& own) { return &own->surface == &surface; });
    if (found == inside_->surfaces.end()) {
        throw Error(ErrorCode::not_found, "that surface is not this engine's");
    }
    if ((*found)->permanent) {
        throw Error(ErrorCode::invalid_argument, "a game's main surface cannot be removed");
    }
    ++inside_->interruptions;
    (*found)->removed = true;
}

void Engine::quit(int status) {
    if (status != 0 || !inside_->is_random_click()) {
        inside_->halt(ExitRequest{.status = status});
    }
}

void Engine::reboot(std::vector<std::string> arguments) {
    inside_->halt(ExitRequest{.reboot_arguments = std::move(arguments)});
}

std::optional<ExitRequest> Engine::exit_request() const {
    const std::scoped_lock lock(inside_->ending_mutex);
    return inside_->exit_request;
}

void Engine::fail(const std::exception_ptr& failure) {
    if (!failure) {
        throw Error(ErrorCode::invalid_argument, "fail was given no exception");
    }
    if (inside_->end_guess()) {
        return;
    }
    std::unique_lock lock(inside_->ending_mutex);
    inside_->has_failed = true;
    const bool first = !inside_->failure;
    if (first) {
        inside_->failure = failure;
    }
    lock.unlock();
    if (!first) {
        inside_->log.error(detail::describe(failure));
    }
    inside_->halt({});
}

Engine::Parked Engine::park() { return Parked(*inside_); }
Engine::Parked::Parked(detail::EngineState& state) : state_(state) {
    state_.game_lock.lock();
    ++state_.interruptions;
}

Engine::Parked::~Parked() { state_.game_lock.unlock(); }

bool Engine::is_initialized() const { return inside_->initialized; }
bool Engine::is_running() const { return inside_->started && !inside_->halted; }
bool Engine::is_timer_driven() const { return inside_->timer_driven; }
bool Engine::is_disposing() const { return inside_->disposing && !inside_->disposed; }
bool Engine::is_disposed() const { return inside_->disposed; }

Seconds Engine::step() const { return Seconds(1.0 / inside_->config.steps_per_second.get()); }
std::int64_t Engine::step_count() const { return inside_->step_count; }
Seconds Engine::time() const { return inside_->timeline.game_time(); }
Seconds Engine::dropped_time() const { return inside_->timeline.dropped(); }

double Engine::time_scale() const { return inside_->timeline.scale; }

void Engine::set_time_scale(double scale) {
    inside_->timeline.scale = detail::require_in_range(scale, 0.0, 100.0, "the time scale");
}

bool Engine::paused() const { return inside_->timeline.paused; }
void Engine::set_paused(bool paused) { inside_->timeline.paused = paused; }
void Engine::step_once() { ++inside_->timeline.single_steps; }

double Engine::cycles_per_second() const {
    inside_->journal->machine_was_read = true;
    return inside_->cps.latest().cycles_per_second;
}

double Engine::frames_per_second() const {
    inside_->journal->machine_was_read = true;
    return inside_->cps.latest().frames_per_second;
}

}  // namespace tethys
