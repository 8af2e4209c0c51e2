#pragma once

#include <functional>

#include "engine/engine_state.hpp"

namespace tethys::detail {

/// Holds a game that has loaded a save against the one that has written it.
class SaveCheck {
public:
    /// `all_input` is all that the devices have told the original so far.
    SaveCheck(EngineState& original, EngineState& fresh, const InputReports& all_input);
    SaveCheck(const SaveCheck&) = delete;
    SaveCheck& operator=(const SaveCheck&) = delete;
    ~SaveCheck() { fresh_.intercept_input = nullptr; }

    /// Throws unless the two are alike.
    void compare() const;

private:
    EngineState& original_;
    EngineState& fresh_;
    std::int64_t saved_at_;
    /// What the save and the load have said that they leave out.
    std::set<std::string> warnings_;
};

}  // namespace tethys::detail
