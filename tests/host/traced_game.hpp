#pragma once

#include <functional>
#include <string>
#include <thread>
#include <vector>

#include <tethys/tethys.hpp>

namespace tethys::test {

/// Every hook, event, timer, task and job of a game, in the order in which they ran.
///
/// It has no lock, so the thread sanitizer also checks that no two of them ever overlap.
struct Trace {
    struct Entry {
        std::string name;
        bool on_ui_thread;
    };

    std::vector<Entry> entries;
    std::thread::id ui_thread = std::this_thread::get_id();
    /// Called at each entry, with its name.
    std::function<void(GameHost&, const std::string&)> action;
};

/// A game that writes to `trace`, and quits in its first cycle.
std::unique_ptr<GameHost> make_traced_game(Trace& trace);

}  // namespace tethys::test
