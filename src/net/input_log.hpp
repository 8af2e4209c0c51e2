#pragma once

#include <map>
#include <string>
#include <vector>

#include "net/messages.hpp"

namespace tethys::net {

/// One player's input for each step so far. Steps with the same input share it.
class InputLog {
public:
    /// It has no steps before `first`.
    explicit InputLog(Step first = 0) : first_(first), end_(first) {}

    Step first() const { return first_; }
    /// It has all steps from `first` up to this one.
    Step end() const { return end_; }
    /// The latest step whose input differs from that of the step before.
    Step last_change() const { return changes_.empty() ? first_ : changes_.back().step; }

    /// For a step past the end, the last input. Empty if there is none.
    std::string_view at(Step step) const;

    /// Has `input` go on up to `end`, if it is shorter.
    void extend(Step end, std::string_view input);
    /// Takes what is new of `stream`, and keeps what lies past a gap until that is filled. Gives how many
    /// bytes it has grown by.
    std::size_t add(const Stream& stream);
    void forget_past_gaps() { early_.clear(); }

    /// From `from` on, and to the end or for about `most_bytes`.
    Stream read(std::uint8_t player, Step from, std::size_t most_bytes) const;

private:
    struct Change {
        Step step;
        std::string input;
    };

    Step first_;
    Step end_;
    std::vector<Change> changes_;
    /// By their first steps.
    std::map<Step, Run> early_;
};

}  // namespace tethys::net
