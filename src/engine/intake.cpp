#include "engine/intake.hpp"

#include "engine/engine_state.hpp"
#include "input/input_state.hpp"

namespace tethys::detail {
namespace {

InputContext input_context(const EngineState& state) {
    const auto time = [](const Setting<double>& seconds) {
        return std::chrono::round<Nanoseconds>(Seconds(seconds.get()));
    };
    const Configuration& config = state.config;
    const SurfaceState* const main = state.surfaces.empty() ? nullptr : state.surfaces.front().get();
    return {.now = state.device_time,
            .to_surface = main ? main->layout.to_surface() : Transform{},
            .pixel_density = main ? main->display.density : 1.0F,
            .repeat_delay = time(config.input_repeat_delay),
            .between_keyboard_events = time(config.time_between_keyboard_events),
            .between_mouse_events = time(config.time_between_mouse_events),
            .between_gamepad_events = time(config.time_between_gamepad_events),
            .between_touch_events = time(config.time_between_touch_events),
            .dead_zone = static_cast<float>(config.gamepad_dead_zone.get())};
}

InputReports& ask_devices(const EngineState& state) {
    if (InputReports& played = InputState::of(state.input).reports(); state.played_tape != nullptr) {
        played = {};
        state.played_tape->recall(Topic::input, played);
        return played;
    }
    InputReports& reports = InputState::of(state.input).poll();
    for (const auto* const tool : {&state.timeline_input, &state.intercept_input, &state.add_input}) {
        if (*tool) {
            (*tool)(reports);
        }
    }
    return reports;
}

void exchange_input(EngineState& state, InputReports& reports, bool typing) {
    TextHider* const hider = state.journal->recorder ? state.journal->recorder->text_hider() : nullptr;
    if (hider && !Rerun::is_on() && !reports.keyboard.empty() && !state.config.report_typed_text.get()) {
        InputReports harmless = hider->without_text(reports, typing);
        state.journal->exchange_with_file(Topic::input, harmless);
        state.journal->exchange_with_tape(Topic::input, reports);
    } else {
        state.journal->exchange(Topic::input, reports);
    }
}

void apply_players(EngineState& state) {
    if (state.played_tape != nullptr) {
        state.played_tape->recall(Topic::players, state.player_inputs);
    }
    state.journal->exchange(Topic::players, state.player_inputs);
    for (int player = 0;
         player < std::min<int>(state.sharing.players, static_cast<int>(state.player_inputs.size()));
         ++player) {
        InputState::of(state.input)
            .seats.apply_remote(player, PlayerInput::decode(state.player_inputs[player]));
    }
}

}  // namespace

void poll_input(EngineState& state) {
    InputState& input = InputState::of(state.input);
    InputReports& reports = Rerun::is_on() ? input.reports() : ask_devices(state);
    exchange_input(state, reports, input.keys.wants_text);
    if ((state.timeline.paused || state.timeline.scale == 0.0) && input.focus.is_modal()) {
        // What was done in a menu is not for the game behind it.
        input.end_step();
    }
    input.apply(input_context(state));
    if (state.sharing.online) {
        apply_players(state);
    }
}

void complete_jobs(EngineState& state) {
    if (Rerun::is_on()) {
        return;
    }
    std::vector<std::uint64_t>& numbers = state.finished_jobs;
    if (state.sharing.online) {
        // No journal has their numbers, which those of wrong guesses have used up too.
        state.awaited_jobs.clear();
        state.jobs.finish_work({});
        state.jobs.list_finished(state.lockstep_clock, {}, numbers);
        state.interruptions += numbers.size();
        std::ranges::for_each(numbers, [&](std::uint64_t number) { state.jobs.complete(number); });
        return;
    }
    Replayer* const replayer = state.journal->replayer.get();
    if (state.job_patience > Nanoseconds() && !state.jobs.finish_work(state.job_patience)) {
        throw Error(ErrorCode::check_failed,
                    "a job is still running after the test's job_patience; raise that, or set it to zero for "
                    "work that never ends");
    }
    if (!replayer) {
        const std::chrono::duration<double, std::milli> budget(state.config.job_budget_ms.get());
        state.jobs.list_finished(state.clock, std::chrono::round<Nanoseconds>(budget), numbers);
        for (const std::uint64_t awaited : std::exchange(state.awaited_jobs, {})) {
            std::erase(numbers, awaited);
            numbers.push_back(awaited);
        }
    }
    state.journal->exchange(Topic::jobs, numbers);
    state.interruptions += numbers.size();
    for (const std::uint64_t number : numbers) {
        if (!state.jobs.complete(number) && replayer) {
            replayer->diverge("a job completed here in the recording, and the game has not submitted it");
        }
    }
}

void exchange_hash(EngineState& state) {
    Journal& journal = *state.journal;
    if (Rerun::is_on()) {
        return;
    }
    const auto take_hashes = [&state](bool full) {
        // A cycle that is run again takes no hash, so what the game's handlers ask for is not on its tape.
        Tape* const tape = std::exchange(state.journal->tape, nullptr);
        const std::uint64_t positions = state.hash_positions();
        state.journal->tape = tape;
        return StepHashes{
            static_cast<std::uint32_t>(positions),
            full && state.hash_for_replays != nullptr && !state.journal->machine_was_read
                ? std::optional(static_cast<std::uint32_t>((state.*state.hash_for_replays)(positions)))
                : std::nullopt};
    };
    if (journal.recorder) {
        journal.recorder->end_step(take_hashes);
    } else if (journal.replayer) {
        journal.replayer->end_step(take_hashes);
    }
}

}  // namespace tethys::detail
