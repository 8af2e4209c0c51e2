#pragma once

#include <atomic>
#include <memory>

#include "core/thread_modes.hpp"
#include "history/replay/recorder.hpp"
#include "history/replay/replayer.hpp"
#include "history/replay/tape.hpp"

namespace tethys::detail {

/// The door through which all that comes from outside reaches an engine. It outlives reboots.
struct Journal {
    /// At most one of the two is there.
    std::unique_ptr<Recorder> recorder;
    std::unique_ptr<Replayer> replayer;
    /// While a debugger asks, whose questions are no part of the run.
    bool bypassed = false;
    /// That of the cycle under way, if it may be run again or is being.
    Tape* tape = nullptr;

    /// The game has asked for something that no recording has, such as its frame rate. It may show or keep
    /// the answer, so from then on a replay compares only the positions.
    std::atomic<bool> machine_was_read = false;
    /// How often a frame has been read back. No tape has its pixels.
    std::atomic<std::uint64_t> captures = 0;

    /// True if the answers come from a record, so that the world outside must be neither asked nor told.
    bool plays_back() const { return replayer || Rerun::is_on(); }

    /// Records `value`, or in a replay replaces it with what was recorded.
    template <class Value>
    void exchange(Topic topic, Value& value, const Value& usual = {}) const {
        exchange_with_file(topic, value, usual);
        exchange_with_tape(topic, value, usual);
    }

    template <class Value>
    void exchange_with_file(Topic topic, Value& value, const Value& usual = {}) const {
        if (bypassed || Rerun::is_on()) {
            return;
        }
        if (recorder) {
            recorder->answer(topic, value, value == usual);
        } else if (replayer && !replayer->recall(topic, value)) {
            value = usual;
        }
    }

    template <class Value>
    void exchange_with_tape(Topic topic, Value& value, const Value& usual = {}) const {
        if (bypassed || tape == nullptr) {
            return;
        }
        if (!Rerun::is_on()) {
            tape->note(topic, value);
        } else if (!tape->recall(topic, value)) {
            value = usual;
        }
    }

    bool exchanged(Topic topic, bool flag) const {
        exchange(topic, flag);
        return flag;
    }
};

}  // namespace tethys::detail
