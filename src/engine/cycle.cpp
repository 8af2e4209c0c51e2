#include <algorithm>

#include "core/assigned.hpp"
#include "engine/engine_state.hpp"
#include "engine/intake.hpp"
#include "engine/legacy.hpp"
#include "engine/player_bindings.hpp"
#include "input/input_state.hpp"
#include "scene/simulation.hpp"
#include "view/view_state.hpp"

namespace tethys::detail {
namespace {

using namespace std::chrono_literals;
using Stage = CyclePlace::Stage;

/// Input, jobs and a restored window are noticed at least this often, even when nothing is due.
constexpr Nanoseconds longest_sleep = 100ms;

/// By index, as `action` may run game code that adds a surface. That one waits for the next pass.
template <class Action>
void for_each_surface(EngineState& state, const Action& action) {
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t index = 0, count = state.surfaces.size(); index < count; ++index) {
        if (SurfaceState& surface = *state.surfaces[index]; !surface.removed) {
            action(surface);
        }
    }
}

/// An engine with no surface still has frames, for its hooks and timers.
bool is_minimized(const EngineState& state) {
    return !state.surfaces.empty() && std::ranges::none_of(state.surfaces, &SurfaceState::can_draw);
}

/// That of the first surface that can draw, unless the game has chosen a rate.
std::optional<Refresh> display_to_follow(const EngineState& state) {
    const auto shown = std::ranges::find_if(state.surfaces, &SurfaceState::can_draw);
    const bool wanted = state.config.target_fps.source() == SettingSource::built_in;
    return wanted && shown != state.surfaces.end() ? (*shown)->adapter->refresh() : std::nullopt;
}

/// They are held, so that one which the game replaces meanwhile is still there.
std::vector<Scene>& hold_scenes(EngineState& state) {
    state.gather_scenes(state.held_scenes);
    return state.held_scenes;
}

/// False once a load has ended the cycle.
bool reach(EngineState& state, Stage stage) {
    state.place.stage = stage;
    return !state.cycle_abandoned;
}

/// `from` is where a save has interrupted it, or the start. What that stage has done is not done again.
void run_step_from(EngineState& state, const CyclePlace& from) {
    std::vector<Scene>& scenes = hold_scenes(state);
    const Seconds step = state.engine.step();
    const bool is_new = from.stage == Stage::start;

    InputState::of(state.input).begin_step();
    if (is_new) {
        ++state.step_count;
        std::ranges::for_each(scenes, begin_step);
    }
    if (from.stage <= Stage::step_timers && reach(state, Stage::step_timers)) {
        state.timers->fire_step(is_new ? state.timeline.step() : 0ns);
    }
    if (from.stage < Stage::step_game && reach(state, Stage::step_game)) {
        state.events.fixed_update.emit(step);
    }
    if (from.stage <= Stage::step_objects && reach(state, Stage::step_objects)) {
        const ScopedTimer objects = state.metrics.objects.time();
        state.objects->fixed_update(step, from.stage == Stage::step_objects ? &from.turn : nullptr);
    }
    for (const Scene& scene : scenes) {
        if (reach(state, Stage::step_scenes) && (is_new || take_up_step(scene))) {
            finish_step(scene, step * state.objects->speed_of(scene), state.metrics.scenes);
        }
    }
    if (reach(state, Stage::step_messages)) {
        state.objects->post_office.dispatch();
    }
    InputState::of(state.input).end_step();
    scenes.clear();
}

void run_steps(EngineState& state) {
    while (state.place.steps_left > 0 && !state.cycle_abandoned) {
        const ScopedTimer timer = state.metrics.step.time();
        --state.place.steps_left;
        run_step_from(state, {Stage::start});
        exchange_hash(state);
    }
}

void run_updates_from(EngineState& state, const CyclePlace& from) {
    const Seconds elapsed = state.place.game_elapsed;
    if (from.stage < Stage::update_game && reach(state, Stage::update_game)) {
        for_each_surface(state, [&](const SurfaceState& surface) {
            set_interpolation(surface.scene, state.place.interpolation);
        });
        state.events.update.emit(elapsed);
    }
    if (from.stage <= Stage::update_objects && reach(state, Stage::update_objects)) {
        state.objects->update(elapsed, from.stage == Stage::update_objects ? &from.turn : nullptr);
    }
    if (from.stage < Stage::views && reach(state, Stage::views)) {
        for_each_surface(
            state, [&](SurfaceState& surface) { inside_of(surface.views)->update(surface.scene, elapsed); });
    }
}

void place_listener(EngineState& state) {
    if (!state.surfaces.empty() && state.surfaces.front()->views.size() > 0) {
        const Camera& camera = state.surfaces.front()->views[0].camera();
        hear_from_camera(state.audio, camera.position(), {cos(camera.rotation()), sin(camera.rotation())});
    }
}

void run_background(EngineState& state, const Timeline::Cycle& time) {
    const ScopedTimer timer = state.metrics.background.time();
    state.events.before_background_tasks_execute.emit();
    // A page's files never change.
    if (!is_page && !Rerun::is_on() && state.played_tape == nullptr) {
        state.hot_reload.poll();
    }
    state.timers->fire(TimerPhase::pre_cycle, state.clock, *state.journal);

    for_each_surface(state, [](SurfaceState& surface) { surface.follow_adapter(); });
    poll_input(state);
    complete_jobs(state);
    if (state.save_keeping.announce_writes) {
        state.save_keeping.announce_writes(state);
    }
    state.plugins.update_extensions();
    place_listener(state);
    update_audio(state.audio, time.real_elapsed);
    InputState::of(state.input).deliver_actions();
    if (state.after_input && !Rerun::is_on()) {
        state.after_input();
    }

    run_steps(state);
    run_updates_from(state, {Stage::start});
    state.events.after_background_tasks_execute.emit();
}

void update_drawings(EngineState& state) {
    if (!reach(state, Stage::frame)) {
        return;
    }
    const FrameTime time = std::exchange(state.since_last_frame, {});
    std::vector<Scene>& scenes = hold_scenes(state);
    for_each_surface(state, [&](SurfaceState& surface) { surface.update_drawings(time); });
    for (const Scene& scene : scenes) {
        detail::update_drawings(scene, FrameTime{time.game * state.objects->speed_of(scene), time.real});
        for (const std::string& warning : take_warnings(scene)) {
            state.log.warning(warning);
        }
    }
    scenes.clear();
}

void run_foreground(EngineState& state) {
    if (!Rerun::is_on()) {
        state.metrics.note_frame();
    }
    const ScopedTimer timer = state.metrics.foreground.time();
    state.plugins.call(&Plugin::on_pre_frame_render);
    state.events.before_frame_render.emit();
    update_drawings(state);
    const auto clock = [&, is_timed = state.past != nullptr] {
        return is_timed ? state.real_clock.now() : 0ns;
    };
    const Nanoseconds start = clock();
    for_each_surface(state, [&](SurfaceState& surface) {
        if (surface.can_draw()) {
            // Whether a frame has changed depends on how it was last shown, and a game can tell.
            surface.redraw_requested = surface.redraw_requested || state.sharing.online;
            surface.render(state.plugins, state.log, state.unseen);
        }
    });
    state.drawing_time += clock() - start;
    if (const auto gamepads = InputState::of(state.input).pads.adapter; gamepads && !Rerun::is_on()) {
        gamepads->update_state();
    }
    state.events.after_frame_render.emit();
    if (!state.cycle_abandoned) {
        state.timers->fire(TimerPhase::post_cycle, state.clock, *state.journal);
    }
    state.plugins.call(&Plugin::on_post_frame_render);
}

std::optional<std::int64_t> gpu_frames(const EngineState& state) {
    std::optional<std::int64_t> shown;
    for (const auto& surface : state.surfaces) {
        if (surface->uses_gl) {
            const FrameCounters counters = surface->adapter->counters();
            shown = shown.value_or(0) + counters.published - counters.dropped - counters.rejected;
        }
    }
    return shown;
}

void sample_cps(EngineState& state, Nanoseconds elapsed, bool drew_frame) {
    auto& event = legacy::cps_calculated(state.events);
    const auto shown = [&] { return gpu_frames(state); };
    if (state.cps.count(elapsed, drew_frame, shown, Seconds(legacy::sampling_time(state.config).get())) &&
        event.has_handlers()) {
        state.ui_tasks.post([&event, sample = state.cps.latest()] { event.emit(sample); });
    }
}

/// Does what was left of the cycle in which the game that has been loaded was saved. It draws nothing.
void finish_saved_cycle(EngineState& state) {
    const CyclePlace from = state.place = std::exchange(state.unfinished_cycle, {}).value_or(CyclePlace());
    // The key that has loaded the game must not do so again.
    InputState::of(state.input).forget(InputPhase::cycle);
    if (from.is_inside_a_step()) {
        run_step_from(state, from);
    }
    run_steps(state);
    run_updates_from(state, from);
    if (from.stage <= Stage::frame) {
        update_drawings(state);
    }
    if (from.stage <= Stage::frame && !state.cycle_abandoned) {
        state.timers->fire(TimerPhase::post_cycle, state.clock, *state.journal);
    }
    if (reach(state, Stage::post_update)) {
        state.objects->post_update();
    }
}

Timeline::Cycle pass_time(EngineState& state, Nanoseconds real) {
    state.cycle_abandoned = false;
    if (state.unfinished_cycle) {
        finish_saved_cycle(state);
    }
    state.real_time += real;
    state.device_time += real;
    if (state.cycle_abandoned) {
        return {real, 0ns, 0, 1.0F};
    }
    const Timeline::Cycle time = state.timeline.advance_by(real);
    state.place = {Stage::start, time.steps, time.game_elapsed, time.interpolation};
    state.timers->advance(time.game_elapsed, time.real_elapsed);
    state.since_last_frame.game += time.game_elapsed;
    state.since_last_frame.real += time.real_elapsed;
    return time;
}

/// All of a cycle that is done again when it is run again.
void play_cycle(EngineState& state, const Timeline::Cycle& time) {
    const ScopedTimer timer = state.metrics.cycle.time();
    state.plugins.call(&Plugin::on_pre_cycle);
    run_background(state, time);
    const auto is_too_soon = [&] {
        if (bool skipped = false; state.played_tape != nullptr) {
            return state.played_tape->recall(Topic::no_frame, skipped) && skipped;
        }
        return !state.lockstep && !Rerun::is_on() &&
               !state.pacer.take_frame(state.timeline.now(), state.config.target_fps.get());
    };
    const bool draws = !is_minimized(state) && !state.journal->exchanged(Topic::no_frame, is_too_soon());
    if (draws) {
        run_foreground(state);
    } else if (is_minimized(state)) {
        // A game may be waiting for a fade to end.
        update_drawings(state);
        state.metrics.forget_last_frame();
    }
    if (reach(state, Stage::post_update)) {
        state.objects->post_update();
    }
    state.place.stage = Stage::over;
    state.button_pressed = false;
    if (!Rerun::is_on()) {
        sample_cps(state, time.real_elapsed, draws);
    }
    state.plugins.call(&Plugin::on_post_cycle);
}

void cycle(EngineState& state, Nanoseconds now) {
    const Nanoseconds real = state.timeline.follow_clock(now);
    if (state.journal->recorder) {
        state.journal->recorder->begin_cycle(real);
    }
    if (state.journal->tape) {
        state.journal->tape->elapsed = real;
    }
    if (!std::exchange(state.has_cycled, true)) {
        // A machine's own side learns the game's actions later.
        if (!state.is_local_side()) {
            warn_of_unknown_choices(InputState::of(state.input).action_set, state.user_files, state.log);
        }
        apply_player_options(state);
    }
    const Timeline::Cycle time = pass_time(state, real);
    state.interruptions +=
        std::erase_if(state.surfaces, [](const auto& surface) { return surface->removed; });
    if (!state.held_by_timeline) {
        state.interruptions += state.engine_tasks.wait_for(0ns) ? 1 : 0;
        state.engine_tasks.drain();
    }
    play_cycle(state, time);
}

/// Takes the time from the recording, and quits where that ends.
void replay_cycle(EngineState& state, Replayer& replayer) {
    if (const std::optional<Nanoseconds> elapsed = replayer.next_cycle()) {
        state.lockstep_clock.advance(*elapsed);
        replayer.begin_cycle();
        cycle(state, state.timeline.now() + *elapsed);
        replayer.end_cycle();
    }
    if (!replayer.next_cycle() && !state.held_by_timeline) {
        if (replayer.ends_abruptly()) {
            // The crash may have been in a job's work.
            state.jobs.finish_work(5s);
        }
        state.engine.quit();
    }
}

}  // namespace

void EngineState::run_cycle(Nanoseconds now) {
    const auto run = [this, now] {
        if (journal->replayer) {
            replay_cycle(*this, *journal->replayer);
        } else if (lockstep) {
            lockstep_clock.advance(lockstep_cycle.value_or(timeline.step()));
            cycle(*this, lockstep_clock.now());
        } else {
            cycle(*this, pacer.begin_cycle(now, display_to_follow(*this)));
        }
    };
    inside_cycle = true;
    guarded([&] {
        serve_between_cycles();
        const auto run_and_keep = [&] { keep_cycle ? std::function(keep_cycle)(run) : run(); };
        around_cycle && !held_by_timeline ? around_cycle(run_and_keep) : run_and_keep();
        serve_between_cycles();
    });
    inside_cycle = false;
}

void EngineState::rerun_cycle(Tape& tape) {
    const Rerun rerun;
    tape.rewind();
    const Assigned taping(journal->tape, &tape);
    play_cycle(*this, pass_time(*this, tape.elapsed));
}

bool EngineState::guess_cycle() {
    const std::scoped_lock owner(game_lock);
    const Rerun rerun;
    bool ended = false;
    const Assigned guessing(guess_has_ended, &ended);
    const Assigned cycling(inside_cycle, true);
    guarded([this] {
        play_cycle(*this, pass_time(*this, timeline.step()));
        serve_between_cycles();
    });
    if (ended) {
        // No snapshot has these.
        between_cycles.clear();
        held_scenes.clear();
        InputState::of(input).phase = InputPhase::cycle;
    }
    return !ended;
}

void EngineState::play_cycle_from(Tape& tape) {
    const Assigned playing(played_tape, &tape);
    cycle(*this, timeline.now() + tape.elapsed);
}

Nanoseconds EngineState::next_cycle_time() const {
    const Nanoseconds now = timeline.now();
    if (lockstep) {
        return now;
    }
    if (held_by_timeline) {
        return now + 8ms;
    }
    if (journal->replayer) {
        return now + journal->replayer->next_cycle().value_or(0ns);
    }
    if (pacer.follows_display()) {
        // Steps and timers wait for the frame, as a cycle of their own could make that late.
        return std::min(pacer.next_frame(), timeline.steps_pile_up());
    }
    const Nanoseconds timer = std::min(timeline.when_game_time_passes(timers->time_to_next(false)),
                                       now + timers->time_to_next(true));
    return std::min({now + longest_sleep, timeline.next_step(),
                     is_minimized(*this) ? Nanoseconds::max() : pacer.next_frame(),
                     std::max(timer, now + shortest_sleep)});
}

}  // namespace tethys::detail
