#include <algorithm>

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

void run_fixed_step(EngineState& state) {
    const ScopedTimer timer = state.metrics.step.time();
    std::vector<Scene>& scenes = hold_scenes(state);
    const Seconds step = state.engine.step();

    ++state.step_count;
    InputState::of(state.input).begin_step();
    std::ranges::for_each(scenes, begin_step);
    state.timers->fire_step(state.timeline.step());
    state.events.fixed_update.emit(step);
    {
        const ScopedTimer objects = state.metrics.objects.time();
        state.objects->fixed_update(step);
    }
    for (const Scene& scene : scenes) {
        finish_step(scene, step * state.objects->speed_of(scene), state.metrics.scenes);
    }
    state.objects->post_office.dispatch();
    InputState::of(state.input).end_step();
    scenes.clear();
    exchange_hash(state);
}

void run_background(EngineState& state, const Timeline::Cycle& time) {
    const ScopedTimer timer = state.metrics.background.time();
    state.events.before_background_tasks_execute.emit();
    // A page's files never change.
    if (!is_page && !Rerun::is_on()) {
        state.hot_reload.poll();
    }
    state.timers->fire(TimerPhase::pre_cycle, state.clock, *state.journal);

    for_each_surface(state, [](SurfaceState& surface) { surface.follow_adapter(); });
    poll_input(state);
    complete_jobs(state);
    state.plugins.update_extensions();
    update_audio(state.audio, time.real_elapsed);
    InputState::of(state.input).deliver_actions();

    for (int step = 0; step < time.steps; ++step) {
        run_fixed_step(state);
    }
    for_each_surface(
        state, [&](const SurfaceState& surface) { set_interpolation(surface.scene, time.interpolation); });
    state.events.update.emit(time.game_elapsed);
    state.objects->update(time.game_elapsed);

    for_each_surface(state, [&](SurfaceState& surface) {
        inside_of(surface.views)->update(surface.scene, time.game_elapsed);
    });
    state.events.after_background_tasks_execute.emit();
}

void update_drawings(EngineState& state) {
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
    for_each_surface(state, [&](SurfaceState& surface) {
        if (surface.can_draw()) {
            surface.render(state.plugins, state.log);
        }
    });
    if (const auto gamepads = InputState::of(state.input).pads.adapter; gamepads && !Rerun::is_on()) {
        gamepads->update_state();
    }
    state.events.after_frame_render.emit();
    state.timers->fire(TimerPhase::post_cycle, state.clock, *state.journal);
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

void pass_time(EngineState& state, const Timeline::Cycle& time) {
    state.real_time += time.real_elapsed;
    state.device_time += time.real_elapsed;
    state.timers->advance(time.game_elapsed, time.real_elapsed);
    state.since_last_frame.game += time.game_elapsed;
    state.since_last_frame.real += time.real_elapsed;
}

/// All of a cycle that is done again when it is run again.
void play_cycle(EngineState& state, const Timeline::Cycle& time) {
    const ScopedTimer timer = state.metrics.cycle.time();
    state.plugins.call(&Plugin::on_pre_cycle);
    run_background(state, time);
    const auto is_too_soon = [&] {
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
    state.objects->post_update();
    state.button_pressed = false;
    if (!Rerun::is_on()) {
        sample_cps(state, time.real_elapsed, draws);
    }
    state.plugins.call(&Plugin::on_post_cycle);
}

void cycle(EngineState& state, Nanoseconds now) {
    const Timeline::Cycle time = state.timeline.advance(now);
    if (state.journal->recorder) {
        state.journal->recorder->begin_cycle(time.real_elapsed);
    }
    if (state.journal->tape) {
        state.journal->tape->elapsed = time.real_elapsed;
    }
    if (!std::exchange(state.has_cycled, true)) {
        warn_of_unknown_choices(InputState::of(state.input).action_set, state.user_files, state.log);
    }
    pass_time(state, time);
    state.interruptions +=
        std::erase_if(state.surfaces, [](const auto& surface) { return surface->removed; });
    state.interruptions += state.engine_tasks.wait_for(0ns) ? 1 : 0;
    state.engine_tasks.drain();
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
    if (!replayer.next_cycle()) {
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
        around_cycle ? around_cycle(run) : run();
        serve_between_cycles();
    });
    inside_cycle = false;
}

void EngineState::rerun_cycle(Tape& tape) {
    const Rerun rerun;
    tape.rewind();
    const auto put_away = [](Journal* own) { own->tape = nullptr; };
    const std::unique_ptr<Journal, decltype(put_away)> taped(journal.get());
    journal->tape = &tape;
    const Timeline::Cycle time = timeline.advance_by(tape.elapsed);
    pass_time(*this, time);
    play_cycle(*this, time);
}

Nanoseconds EngineState::next_cycle_time() const {
    const Nanoseconds now = timeline.now();
    if (lockstep) {
        return now;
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
