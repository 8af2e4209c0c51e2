// The keys and the mouse of the timeline.

#include "rewinding/timeline_tool.hpp"

namespace tethys::detail {

void TimelineTool::take_input(InputReports& reports) {
    std::erase_if(reports.keyboard, [this](const KeyboardReport& report) {
        if (std::holds_alternative<FocusChange>(report)) {
            held_keys_.reset();
            repeater_ = {};
        }
        const auto* const change = std::get_if<KeyChange>(&report);
        return change != nullptr && take(*change);
    });
    std::erase_if(reports.mouse,
                  [this](const MouseReport& report) { return engine_.held_by_timeline && take(report); });
}

bool TimelineTool::take(const KeyChange& change) {
    constexpr std::array own_keys{Key::left,  Key::right, Key::home,  Key::end,
                                  Key::space, Key::l,     Key::enter, Key::escape};
    const auto index = static_cast<std::size_t>(change.key);
    held_keys_[index] = change.down;
    if (!change.down) {
        repeater_.stop(change.key);
        return taken_keys_[index];
    }
    const bool toggles = change.key == Key::t && (held_keys_[static_cast<int>(Key::left_control)] ||
                                                  held_keys_[static_cast<int>(Key::right_control)]);
    taken_keys_[index] =
        toggles || (engine_.held_by_timeline && std::ranges::count(own_keys, change.key) > 0);
    if (taken_keys_[index]) {
        press(change.key);
    }
    if (taken_keys_[index] && (change.key == Key::left || change.key == Key::right)) {
        repeater_.start(change.key, engine_.real_clock.now() + std::chrono::milliseconds(300));
    }
    return taken_keys_[index];
}

void TimelineTool::press(Key key) {
    using enum TimelineBar::Action;
    if (key == Key::t && !engine_.held_by_timeline) {
        wishes_.emplace_back([this] { hold(); });
        return;
    }
    switch (key) {
        case Key::left: act(step_back); break;
        case Key::right: act(step_forward); break;
        case Key::space: act(play); break;
        case Key::l: act(loop); break;
        case Key::enter: act(TimelineBar::Action::play_on); break;
        case Key::home: dragged_to_ = playhead_.past().first(); break;
        case Key::end: dragged_to_ = playhead_.past().last(); break;
        default: dragged_to_ = playhead_.past().last(); act(TimelineBar::Action::play_on);
    }
    needs_frame_ = true;
}

void TimelineTool::act(TimelineBar::Action action) {
    const int steps =
        held_keys_[static_cast<int>(Key::left_shift)] || held_keys_[static_cast<int>(Key::right_shift)] ? 10
                                                                                                        : 1;
    switch (action) {
        case TimelineBar::Action::step_back: playhead_.move_by_steps(-steps); break;
        case TimelineBar::Action::step_forward: playhead_.move_by_steps(steps); break;
        case TimelineBar::Action::play: playhead_.set_playing(!playhead_.playing()); break;
        case TimelineBar::Action::loop: playhead_.looping = !playhead_.looping; break;
        case TimelineBar::Action::play_on: play_on(); break;
    }
    needs_frame_ = true;
}

bool TimelineTool::take(const MouseReport& report) {
    const TimelineBar bar(playhead_, engine_.surfaces.front()->display);
    const std::size_t moment = bar.moment_at(report.position.x);
    if (report.button && report.down && bar.is_on_track(report.position)) {
        dragging_ = report.button;
        drag_start_ = moment;
    } else if (const auto action = bar.button_at(report.position);
               action && report.button == MouseButton::left && report.down) {
        act(*action);
    }
    if (dragging_ == MouseButton::left) {
        dragged_to_ = moment;
    } else if (dragging_) {
        playhead_.set_stretch(drag_start_, moment);
        dragged_to_ = playhead_.from();
    }
    needs_frame_ = needs_frame_ || dragging_;
    if (report.button && !report.down) {
        dragging_.reset();
    }
    // A button that the game has seen go down must come up for it too.
    return !report.button || report.down;
}

void TimelineTool::hand_over_input() {
    InputState& input = InputState::of(engine_.input);
    dragging_.reset();
    repeater_ = {};
    if (engine_.journal->replayer) {
        missed_ = {};
        return;
    }
    const Silence unheard;
    input.rejoin_devices();
    input.reports() = std::exchange(missed_, {});
    input.apply(input.context);
    input.deliver_actions();
    input.end_step();
    ++engine_.interruptions;
}

}  // namespace tethys::detail
