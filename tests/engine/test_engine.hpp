#pragma once

#include <string>
#include <vector>

#include <tethys/core/task_queue.hpp>
#include <tethys/engine/engine.hpp>

#include "support/errors.hpp"

namespace tethys::test {

using namespace std::chrono_literals;

/// A timer-driven engine on a clock that the test moves.
class TestEngine {
public:
    Engine* operator->() { return &engine_; }
    Engine& operator*() { return engine_; }

    /// Starts it first, if need be.
    void run_one_cycle_after(Nanoseconds time) {
        engine_.start_timer_driven(ui);
        clock.advance(time);
        engine_.tick();
    }

    void run(int cycles, Nanoseconds each) {
        for (int cycle = 0; cycle < cycles; ++cycle) {
            run_one_cycle_after(each);
        }
    }

    ManualClock clock;
    TaskQueue ui;
    /// Complete after a flush.
    std::vector<std::string> logged;

private:
    Engine engine_{{.clock = &clock,
                    .log_sink = [this](LogLevel, std::string_view line) { logged.emplace_back(line); }}};
};

/// Counts the emissions of a signal.
struct Counter {
    template <class Event>
    explicit Counter(Event& event) : connection(event.connect([this] { ++count; })) {}

    int count = 0;
    Connection connection;
};

}  // namespace tethys::test
