#include "rewinding/timeline_tool.hpp"

#include <fmt/core.h>

#include <tethys/rewinding/rewind.hpp>

#include "audio/mixer.hpp"

namespace tethys {

void Rewind::offer_timeline() const { detail::TimelineTool::add_to(detail::EngineState::of(*inside_)); }

namespace detail {

using namespace std::chrono_literals;

TimelineTool* TimelineTool::add_to(EngineState& engine) {
    if (of(engine) == nullptr && !engine.journal->recorder) {
        TimeKeeper& keeper = TimeKeeper::of(engine);
        keeper.timeline = std::make_unique<TimelineTool>(engine, keeper);
    }
    return of(engine);
}

TimelineTool* TimelineTool::of(EngineState& engine) {
    return engine.past ? static_cast<TimelineTool*>(TimeKeeper::of(engine).timeline.get()) : nullptr;
}

TimelineTool::TimelineTool(EngineState& engine, TimeKeeper& keeper)
    : engine_(engine), keeper_(keeper), playhead_(engine, keeper) {
    engine.timeline_input = [this](InputReports& reports) { take_input(reports); };
}

void TimelineTool::show_step(std::int64_t step) {
    wishes_.emplace_back([this, step] {
        hold();
        playhead_.move_to_step(step);
    });
}

void TimelineTool::seek_in_replay(std::int64_t step, std::optional<std::int64_t> most_frames) {
    sought_step_ = step;
    frames_left_ = most_frames;
}

void TimelineTool::hold() {
    if (engine_.held_by_timeline || engine_.surfaces.empty()) {
        return;
    }
    playhead_.hold();
    last_cycle_ = engine_.real_clock.now();
    engine_.surfaces.front()->draw_timeline = [this](Canvas& canvas) {
        TimelineBar(playhead_, engine_.surfaces.front()->display)
            .draw(canvas, engine_.journal->replayer != nullptr);
    };
    if (const auto mouse = InputState::of(engine_.input).pointer.adapter) {
        mouse->set_captured(false);
    }
}

void TimelineTool::let_go() {
    if (!engine_.held_by_timeline) {
        return;
    }
    playhead_.let_go();
    hand_over_input();
    engine_.surfaces.front()->draw_timeline = nullptr;
    engine_.surfaces.front()->redraw_requested = true;
    if (!engine_.lockstep) {
        engine_.timeline.restart(engine_.clock.now());
    }
}

void TimelineTool::run_to_sought_step(const std::function<void()>& cycle) {
    const Replayer& replayer = *engine_.journal->replayer;
    const std::int64_t step = sought_step_.value_or(0);
    const std::int64_t minute = 60 * engine_.config.steps_per_second.get();
    inside_of(engine_.audio)->silence_channels();
    engine_.unseen = engine_.held_by_timeline = true;
    // In parts, so that the window can be closed.
    for (const Nanoseconds end = engine_.real_clock.now() + 100ms; replayer.steps() < step &&
                                                                   replayer.next_cycle() && !engine_.halted &&
                                                                   engine_.real_clock.now() < end;) {
        replayer.steps() + minute < step&& engine_.rewind_length == 0ns ? (keeper_.past.clear(), cycle())
                                                                        : keeper_.run_and_keep(cycle);
    }
    engine_.unseen = engine_.held_by_timeline = false;
    if (!engine_.lockstep) {
        engine_.timeline.restart(engine_.clock.now());
    }
    if (replayer.steps() >= step) {
        sought_step_.reset();
        hold();
        needs_frame_ = true;
    } else if (!replayer.next_cycle()) {
        engine_.engine.quit();
    }
}

bool TimelineTool::take_cycle(const std::function<void()>& cycle) {
    if (sought_step_) {
        run_to_sought_step(cycle);
        return true;
    }
    if (engine_.poll_unconnected && !engine_.held_by_timeline) {
        InputReports reports;
        engine_.poll_unconnected(reports);
        take_input(reports);
    }
    const bool was_held = engine_.held_by_timeline;
    needs_frame_ = needs_frame_ || !wishes_.empty();
    std::ranges::for_each(std::exchange(wishes_, {}), [](const std::function<void()>& wish) { wish(); });
    if (engine_.held_by_timeline) {
        run_held_cycle();
    }
    return was_held || engine_.held_by_timeline;
}

void TimelineTool::run_held_cycle() {
    InputReports reports = InputState::of(engine_.input).poll();
    if (engine_.poll_unconnected) {
        engine_.poll_unconnected(reports);
    }
    take_input(reports);
    append_reports(missed_, reports);
    const Nanoseconds now = engine_.real_clock.now();
    repeater_.fire(now, 30ms, [this](Key key) { press(key); });
    if (const auto moment = std::exchange(dragged_to_, {})) {
        playhead_.move_to(*moment);
    }
    const Nanoseconds elapsed = now - std::exchange(last_cycle_, now);
    needs_frame_ = playhead_.advance(engine_.lockstep ? engine_.timeline.step() : elapsed) || needs_frame_;
    const Size size = engine_.surfaces.front()->adapter->size();
    if (std::exchange(shown_size_, size) != size || std::exchange(needs_frame_, false)) {
        present();
    }
    if (frames_left_ && --*frames_left_ <= 0) {
        engine_.engine.quit();
    } else if (engine_.lockstep && !frames_left_ && !playhead_.playing()) {
        engine_.engine_tasks.wait_for(8ms);
    }
    engine_.engine_tasks.drain();
    if (!engine_.lockstep) {
        engine_.timeline.restart(engine_.clock.now());
    }
}

void TimelineTool::present() {
    playhead_.without_trace([this] {
        for (const std::shared_ptr<SurfaceState>& surface : std::vector(engine_.surfaces)) {
            surface->follow_adapter();
            surface->redraw_requested = true;
            if (surface->can_draw()) {
                surface->render(engine_.plugins, engine_.log, false);
            }
        }
    });
}

}  // namespace detail
}  // namespace tethys
