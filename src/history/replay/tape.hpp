#pragma once

#include <array>
#include <string>

#include <tethys/core/time.hpp>

#include "core/codec.hpp"
#include "history/replay/replay_file.hpp"

namespace tethys::detail {

/// All that one cycle has been told from outside, in memory, so that it can be run again.
class Tape {
public:
    /// Whether a surface drew its frame. No replay stores this.
    static constexpr auto redrawn = static_cast<Topic>(topic_count);

    Nanoseconds elapsed{};

    template <class Value>
    void note(Topic topic, const Value& value) {
        ByteWriter{answers_[static_cast<int>(topic)]}(value);
    }

    /// False if the cycle did not ask so often when it was noted.
    template <class Value>
    bool recall(Topic topic, Value& value) {
        const std::string_view all = answers_[static_cast<int>(topic)];
        std::size_t& taken = taken_[static_cast<int>(topic)];
        if (taken == all.size()) {
            return false;
        }
        ByteReader reader(all.substr(taken));
        reader(value);
        taken = all.size() - reader.rest().size();
        return true;
    }

    void rewind() { taken_ = {}; }

private:
    std::array<std::string, topic_count + 1> answers_;
    std::array<std::size_t, topic_count + 1> taken_{};
};

}  // namespace tethys::detail
