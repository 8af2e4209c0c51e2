#pragma once

#include <algorithm>
#include <array>
#include <string>

#include <tethys/core/time.hpp>

#include "core/codec.hpp"
#include "history/replay/replay_file.hpp"

namespace tethys::detail {

/// All that one cycle has been told from outside, in memory, so that it can be run again.
class Tape {
public:
    /// Whether a surface drew its frame, and how far the game could rewind. No replay stores these.
    static constexpr auto redrawn = static_cast<Topic>(topic_count);
    static constexpr auto length_of_past = static_cast<Topic>(topic_count + 1);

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

    /// In few bytes, for one that is kept long.
    std::string packed() const {
        std::string bytes;
        ByteWriter writer(bytes);
        writer(elapsed.count());
        for (std::size_t topic = 0; topic < answers_.size(); ++topic) {
            if (!answers_[topic].empty()) {
                writer(topic, answers_[topic]);
            }
        }
        return bytes;
    }

    /// Empties it first.
    void unpack(std::string_view bytes) {
        std::ranges::for_each(answers_, &std::string::clear);
        rewind();
        ByteReader reader(bytes);
        elapsed = Nanoseconds(bytes.empty() ? 0 : reader.read<std::int64_t>());
        while (!reader.rest().empty()) {
            std::string& answer = answers_.at(reader.read<std::size_t>());
            reader(answer);
        }
    }

private:
    std::array<std::string, topic_count + 2> answers_;
    std::array<std::size_t, topic_count + 2> taken_{};
};

}  // namespace tethys::detail
