#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tethys/objects/game_object.hpp>

#include "input/device.hpp"

namespace tethys::detail {

class Tape;
class Transcript;

/// What tests, debuggers and the host's flags have hung on an engine.
struct ToolHooks {
    /// It is there under a script's host, and wherever a tool shows it.
    std::shared_ptr<Transcript> transcript;
    /// It may take input away before the game or a recording sees it.
    std::function<void(InputReports&)> intercept_input;
    /// The names and values of a component's state.
    std::vector<std::pair<std::string, std::string>> (*describe_component)(const Component&) = nullptr;
    /// While the dashboard has paused the game, frames do not count towards `--frames`.
    bool paused_by_tool = false;
    /// It adds to the input, before a recording sees that.
    std::function<void(InputReports&)> add_input;
    /// A button among the widgets has been pressed in the cycle under way. Random input would soon find the
    /// one that quits.
    bool button_pressed = false;
    /// A match's turn, in each cycle of a machine's own side, once the actions have been delivered.
    std::function<void()> after_input;
    bool is_local_side() const { return after_input != nullptr; }
    /// It runs each cycle, which it is given, in the engine's place.
    std::function<void(const std::function<void()>&)> around_cycle;

    /// The same, but inside that, for what keeps the past.
    std::function<void(const std::function<void()>&)> keep_cycle;
    /// These two are the timeline's. The first takes its input before all others, and the second gives it
    /// that of the devices which a replay leaves unconnected.
    std::function<void(InputReports&)> timeline_input;
    std::function<void(InputReports&)> poll_unconnected;
    /// While the timeline has stopped the game. A cycle is then its own.
    bool held_by_timeline = false;
    /// While it is set, a cycle has the length and the input of that one.
    Tape* played_tape = nullptr;
    /// Cycles run, and no frame of theirs is drawn or counted.
    bool unseen = false;

    /// These two are for tests in lockstep. The length of a cycle, if it is not that of a step.
    std::optional<Nanoseconds> lockstep_cycle;
    /// How long a cycle waits for the work of all jobs. Zero for not at all.
    Nanoseconds job_patience{};
};

}  // namespace tethys::detail
