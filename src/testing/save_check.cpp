#include "testing/save_check.hpp"

#include <fmt/core.h>

#include "input/input_state.hpp"

namespace tethys::detail {

namespace {

/// So that the same keys are down, and no game hears of them.
void copy_devices(EngineState& original, EngineState& fresh, const InputReports& all_input) {
    const Silence unheard;
    InputState& input = InputState::of(fresh.input);
    input.reports() = all_input;
    input.apply(InputState::of(original.input).context);
    input.deliver_actions();
    input.end_step();
    fresh.device_time = original.device_time;
}

}  // namespace

SaveCheck::SaveCheck(EngineState& original, EngineState& fresh, const InputReports& all_input)
    : original_(original), fresh_(fresh), saved_at_(original.step_count) {
    constexpr std::string_view name = "(a test's)";
    copy_devices(original, fresh, all_input);
    if (fresh.user_files.folder.empty()) {
        for (const std::string& other : original.saves.list()) {
            fresh.user_files.write("saves/" + other + ".save", original.saves.read(other));
        }
    }
    original.save_keeping.warnings.clear();
    original.saves.save_game(name, {.picture_size = 0});
    const std::string bytes = original.saves.read(name);
    original.saves.remove(name);
    fresh.saves.write(name, bytes);
    fresh.saves.load_game(name);
    fresh.saves.remove(name);
    fresh.timeline.paused = original.timeline.paused;
    warnings_ = original.save_keeping.warnings;
    warnings_.merge(std::set(fresh.save_keeping.warnings));
    fresh.intercept_input = [&original](InputReports& reports) {
        reports = InputState::of(original.input).reports();
    };
}

void SaveCheck::compare() const {
    if (original_.whole_history().hash() == fresh_.whole_history().hash()) {
        return;
    }
    const Difference found = original_.whole_history()
                                 .compare_with(fresh_.whole_history())
                                 .value_or(Difference{"the state hash", "one", "another"});
    std::string text = fmt::format(
        "the save of step {} does not go on as the game does: at step {}, {} is {}, and after the load {}",
        saved_at_, original_.step_count, found.field, found.first, found.second);
    std::ranges::for_each(warnings_, [&](const std::string& warning) { text += "\n" + warning; });
    throw Error(ErrorCode::check_failed, text);
}

}  // namespace tethys::detail
