#pragma once

#include <deque>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include <tethys/engine/saves.hpp>

namespace tethys::detail {

/// What an engine keeps for its saves.
struct SaveKeeping {
    int version = 0;
    std::function<void(OldSave&)> migrate;
    /// Each tells this game from others. The host gives them.
    std::vector<std::string> marks;
    /// Those of a game that has no name, which its scripts give.
    std::function<std::vector<std::string>()> more_marks;
    bool loading = false;
    /// Set by each load of the whole game, and cleared by what keeps the past.
    bool has_loaded = false;
    /// All that the log has been told, which it is told only once.
    std::set<std::string> warnings;
    /// The names of those that are being written in the background, from the oldest on. A replay has none.
    std::deque<std::string> being_written;
    /// Raises `Saves::written`. Null until a save has been written in the background.
    void (*announce_writes)(EngineState&) = nullptr;

    /// Null in a program that calls nothing of `Saves`, and so has none of their code.
    static inline void (*merge_state_files)(EngineState&) = nullptr;
    /// Likewise in one that calls nothing of `Rewind`.
    static inline void (*start_rewinding)(EngineState&) = nullptr;
};

}  // namespace tethys::detail
