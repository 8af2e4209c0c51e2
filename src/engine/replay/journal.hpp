#pragma once

#include <memory>

#include "engine/replay/recorder.hpp"
#include "engine/replay/replayer.hpp"

namespace tethys::detail {

/// The door through which all that comes from outside reaches an engine. It outlives reboots.
struct Journal {
    /// At most one of the two is there.
    std::unique_ptr<Recorder> recorder;
    std::unique_ptr<Replayer> replayer;
    /// While a debugger asks, whose questions are no part of the run.
    bool bypassed = false;

    /// Records `value`, or in a replay replaces it with what was recorded.
    template <class Value>
    void exchange(Topic topic, Value& value, const Value& usual = {}) {
        if (bypassed) {
            return;
        }
        if (recorder) {
            recorder->answer(topic, value, value == usual);
        } else if (replayer && !replayer->recall(topic, value)) {
            value = usual;
        }
    }

    bool exchanged(Topic topic, bool flag) {
        exchange(topic, flag);
        return flag;
    }
};

}  // namespace tethys::detail
