#include <algorithm>

#include <fmt/core.h>

#include "core/precise_wait.hpp"
#include "core/threads.hpp"
#include "engine/engine_state.hpp"
#include "input/input_state.hpp"
#include "telemetry/collector.hpp"

namespace tethys {
namespace {

using detail::EngineState;
using namespace std::chrono_literals;

void require_not_disposed(const EngineState& state, std::string_view action) {
    if (state.disposed) {
        throw Error(ErrorCode::invalid_state,
                    fmt::format("cannot {} an engine that has been disposed: make a new one", action));
    }
}

/// Until the engine has a UI thread to post to, events are raised at once.
void announce(EngineState& state, const Signal<>& event) {
    if (state.ui_context != nullptr) {
        state.ui_tasks.post([&event] { event.emit(); });
    } else {
        event.emit();
    }
}

void run_initialization(EngineState& state) {
    announce(state, state.events.pre_initialization);
    state.read_configuration();
    state.apply_log_settings();
    state.read_player_choices();
    if (detail::SaveKeeping::merge_state_files) {
        detail::SaveKeeping::merge_state_files(state);
    }
    state.jobs.open(detail::has_threads ? state.config.job_threads.get() : 0);
    announce(state, state.events.post_initialization);
    state.plugins.initialize();
    state.initialized = true;
    announce(state, state.events.initialization_complete);
}

/// False if it is already running.
bool prepare_to_start(EngineState& state, Dispatcher& ui) {
    require_not_disposed(state, "start");
    if (state.started) {
        return false;
    }
    if (state.ui_context != nullptr && state.game_lock.held_by_this_thread()) {
        throw Error(ErrorCode::invalid_state,
                    "a stopped engine cannot be started again from one of its own hooks");
    }
    if (state.thread.joinable()) {
        state.thread.join();
    }
    const auto parked = state.engine.park();
    if (state.initializing) {
        throw Error(ErrorCode::invalid_state,
                    "an engine cannot be started from inside its own initialisation");
    }
    state.ui_context = &ui;
    state.ui_tasks.bind_to_current_thread();
    state.wake_ui();
    state.engine.initialize();
    // After a stop, this pairs each `on_shutdown` with an `on_initialize`.
    state.plugins.initialize();
    return true;
}

/// Sleeps until `deadline` or until a task is posted, and returns the time of the next cycle.
Nanoseconds sleep_until(EngineState& state, Nanoseconds deadline) {
    const Nanoseconds wait = deadline - state.clock.now();
    if (wait > 0ns) {
        // A game that posts a task in every cycle would otherwise never sleep.
        if (state.engine_tasks.wait_for(0ns)) {
            std::this_thread::sleep_for(std::min(wait, EngineState::shortest_sleep));
        }
        detail::wait_precisely(state.engine_tasks, wait);
    }
    // A cycle that wakes on time runs at exactly that time, so the scheduler's jitter does not show as
    // uneven motion.
    const Nanoseconds now = state.clock.now();
    return wait > 0ns && now >= deadline && now < deadline + 2ms ? deadline : now;
}

void run_engine_thread(EngineState& state) {
    std::unique_lock owner(state.game_lock);
    state.engine_tasks.bind_to_current_thread();
    Nanoseconds now = state.clock.now();
    // The first cycle has a step, as it does headless, so no frame shows a game that has not begun.
    state.timeline.restart(now - state.timeline.step());
    state.pacer.restart(state.timeline.now());
    while (state.engine.is_running()) {
        state.run_cycle(now);
        const Nanoseconds deadline = state.engine.is_running() ? state.next_cycle_time() : now;
        owner.unlock();
        now = sleep_until(state, deadline);
        owner.lock();
    }

    // Halted, it waits for the owner to stop it, so that the host's hooks come before the plugins'.
    owner.unlock();
    {
        std::unique_lock lock(state.stopping);
        state.stopped.wait(lock, [&] { return !state.started; });
    }
    owner.lock();
    state.plugins.shut_down();
}

/// A timer-driven engine has no thread to do this after its loop.
void finish_timer_driven_stop(EngineState& state) {
    const std::scoped_lock owner(state.game_lock);
    if (!state.started && !state.inside_cycle) {
        state.plugins.shut_down();
    }
}

void run_ui_tasks(EngineState& state) {
    const auto parked = state.engine.park();
    std::unique_lock ending(state.ending_mutex);
    const bool wanted = !state.has_failed && !state.disposed;
    ending.unlock();
    if (wanted) {
        state.guarded([&] { state.ui_tasks.drain(); });
    }
}

void release_contents(EngineState& state) {
    state.guarded([&] { detail::InputState::of(state.input).disconnect(); });
    for (const std::exception_ptr& failure : state.jobs.clear()) {
        state.engine.fail(failure);
    }
    state.timers->clear();
    state.engine_tasks.clear();
    state.ui_tasks.clear();
    state.plugins.clear();
    state.held_scenes.clear();
    for (const auto& surface : state.surfaces) {
        surface->scene = Scene();
        surface->render_script = nullptr;
        for (std::size_t index = 0; index < surface->views.size(); ++index) {
            state.guarded([&] { surface->views[index].drawings().clear(); });
        }
    }
    state.guarded([&] { detail::close_audio(state.audio); });
    state.assets.release_unused();
    detail::Collector::of(state.profiler).shut_down();
}

void tear_down(EngineState& state) {
    state.engine.stop();
    if (state.thread.joinable()) {
        state.thread.join();
    }
    // Not parked, as a job may be waiting to park it.
    state.jobs.close();
    const auto parked = state.engine.park();
    state.between_cycles.clear();
    state.keep_cycle = nullptr;
    state.timeline_input = nullptr;
    state.past.reset();
    state.history.close();
    state.plugins.shut_down();
    state.end_objects();
    if (state.ui_context != nullptr) {
        run_ui_tasks(state);
    }
    state.guarded([&] { state.events.disposing.emit(); });
    for (const std::string& failure : state.user_files.take_outcomes(true)) {
        if (!failure.empty()) {
            state.log.error(failure);
        }
    }
    state.history.close();
    release_contents(state);
    // From here on nothing waits in a queue, and nothing can be lost.
    state.log.set_mode(LoggingMode::synchronous);
    state.disposed = true;
    state.guarded([&] { state.events.disposed.emit(); });
}

}  // namespace

void detail::EngineState::end_objects() {
    if (initialized && !has_failed && !objects->closed) {
        guarded([this] { events.ending.emit(); });
    }
    // What snapshots keep of the game must end while the game is whole.
    history.close();
    guarded([this] { objects->shut_down(); });
}

void Engine::initialize() {
    const auto parked = park();
    require_not_disposed(*inside_, "initialise");
    if (inside_->initialized || inside_->initializing) {
        return;
    }
    inside_->initializing = true;
    try {
        run_initialization(*inside_);
    } catch (...) {
        fail(std::current_exception());
    }
    inside_->initializing = false;
    inside_->throw_failure();
}

void Engine::start(Dispatcher& ui) {
    if (!detail::has_threads) {
        throw Error(ErrorCode::unsupported, "a page has no threads: use start_timer_driven");
    }
    if (prepare_to_start(*inside_, ui)) {
        const auto parked = park();
        inside_->engine_tasks.unbind();
        inside_->timer_driven = false;
        inside_->started = true;
        inside_->thread = std::thread(run_engine_thread, std::ref(*inside_));
    }
}

void Engine::start_timer_driven(Dispatcher& ui) {
    if (prepare_to_start(*inside_, ui)) {
        inside_->engine_tasks.bind_to_current_thread();
        inside_->timeline.restart(inside_->clock.now());
        inside_->pacer.restart(inside_->timeline.now());
        inside_->timer_driven = true;
        inside_->started = true;
    }
}

void Engine::tick() {
    if (!inside_->timer_driven || !inside_->engine_tasks.is_current_thread() ||
        inside_->game_lock.held_by_this_thread()) {
        throw Error(ErrorCode::invalid_state,
                    "tick is for the thread that called start_timer_driven, outside any hook");
    }
    const std::scoped_lock owner(inside_->game_lock);
    if (is_running()) {
        inside_->run_cycle(inside_->clock.now());
    }
    finish_timer_driven_stop(*inside_);
    inside_->throw_failure();
}

Nanoseconds Engine::time_to_next_cycle() const {
    return std::max(inside_->next_cycle_time() - inside_->clock.now(), 0ns);
}

void Engine::stop() {
    if (inside_->hosted && inside_->started) {
        inside_->halt({});
        return;
    }
    if (!inside_->started.exchange(false)) {
        return;
    }
    {
        const std::scoped_lock lock(inside_->stopping);
        inside_->stopped.notify_all();
    }
    inside_->engine_tasks.post([] {});
    if (inside_->timer_driven && inside_->engine_tasks.is_current_thread()) {
        finish_timer_driven_stop(*inside_);
    } else {
        inside_->wake_ui();
    }
}

void Engine::dispose() {
    if (inside_->disposed) {
        return;
    }
    inside_->disposing = true;
    inside_->halt({});
    if (!inside_->hosted && inside_->ui_tasks.is_current_thread() &&
        !inside_->game_lock.held_by_this_thread()) {
        tear_down(*inside_);
        inside_->throw_failure();
    }
}

Engine::~Engine() {
    try {
        // Whoever destroys it is its owner now.
        inside_->ui_tasks.bind_to_current_thread();
        inside_->hosted = false;
        dispose();
    } catch (...) {
        inside_->log.error(detail::describe(std::current_exception()));
    }
}

void EngineState::wake_ui() {
    if (Dispatcher* const ui = ui_context) {
        ui->post([weak = weak_from_this()] {
            if (const auto state = weak.lock(); state && !state->disposed) {
                run_ui_tasks(*state);
                if (state->timer_driven) {
                    finish_timer_driven_stop(*state);
                }
            }
        });
    }
}

}  // namespace tethys
