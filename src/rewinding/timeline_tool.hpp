#pragma once

#include <bitset>

#include "input/input_state.hpp"
#include "rewinding/timeline_bar.hpp"

namespace tethys::detail {

/// The timeline that an author works with keys and the mouse, or from the dashboard. It lies outside the
/// game.
class TimelineTool final : public CycleHolder {
public:
    /// Adds one the first time. Null while a run is being recorded, as no recording can follow it back.
    static TimelineTool* add_to(EngineState& engine);
    /// Null if it has none.
    static TimelineTool* of(EngineState& engine);

    TimelineTool(EngineState& engine, TimeKeeper& keeper);

    const Playhead& playhead() const { return playhead_; }

    /// These act at the start of the next cycle. The first stops the game, and shows the nearest step that it
    /// has.
    void show_step(std::int64_t step);
    void play_on() {
        wishes_.emplace_back([this] { let_go(); });
    }
    /// Runs a replay up to that step, unseen and unheard, and stops there. With `most_frames`, the game quits
    /// once so many frames have shown it.
    void seek_in_replay(std::int64_t step, std::optional<std::int64_t> most_frames);

    bool take_cycle(const std::function<void()>& cycle) override;

private:
    void hold();
    void let_go();
    void run_to_sought_step(const std::function<void()>& cycle);
    void run_held_cycle();
    void present();

    // timeline_input.cpp

    /// Takes its own out of them.
    void take_input(InputReports& reports);
    /// These two are true if the game is not to see it.
    bool take(const KeyChange& change);
    bool take(const MouseReport& report);
    void press(Key key);
    void act(TimelineBar::Action action);
    /// So that the game knows which keys are down when it goes on.
    void hand_over_input();

    EngineState& engine_;
    TimeKeeper& keeper_;
    Playhead playhead_;
    std::vector<std::function<void()>> wishes_;
    std::optional<std::int64_t> sought_step_;
    std::optional<std::int64_t> frames_left_;
    bool needs_frame_ = false;
    Nanoseconds last_cycle_{};
    Size shown_size_;

    /// What the devices have said since the game was stopped.
    InputReports missed_;
    /// Both by `Key`. A release goes where its press went.
    std::bitset<256> held_keys_;
    std::bitset<256> taken_keys_;
    Repeater<Key> repeater_;
    std::optional<MouseButton> dragging_;
    std::size_t drag_start_ = 0;
    std::optional<std::size_t> dragged_to_;
};

}  // namespace tethys::detail
