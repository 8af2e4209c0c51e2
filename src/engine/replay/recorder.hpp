#pragma once

#include <array>

#include "engine/replay/entries.hpp"
#include "engine/replay/replay_file.hpp"

namespace tethys::detail {

/// Writes a replay. Each input is in the file before the game sees it, so a crash is there to be replayed.
class Recorder {
public:
    explicit Recorder(std::string file) : file_(std::move(file)) {}

    void begin_run(const RunStart& run) {
        asked_ = {};
        write(Topic::run, run);
    }

    void begin_cycle(Nanoseconds elapsed) {
        asked_ = {};
        std::exchange(last_elapsed_, elapsed) == elapsed ? write(Topic::same_cycle)
                                                         : write(Topic::cycle, elapsed.count());
    }

    void end_step(std::uint32_t hash) {
        entry_.assign(1, static_cast<char>(Topic::hash));
        ByteWriter(entry_).word(hash);
        file_.append(entry_);
    }

    /// Only an answer that is not the usual one is stored, with how many of its topic came before it in the
    /// cycle.
    template <class Value>
    void answer(Topic topic, const Value& value, bool usual) {
        const std::uint32_t turn = asked_[static_cast<int>(topic)]++;
        if (!usual) {
            answer_.clear();
            ByteWriter{answer_}(value);
            write(topic, turn, answer_);
        }
    }

    void close() { file_.close(); }

private:
    template <class... Values>
    void write(const Values&... values) {
        entry_.clear();
        ByteWriter{entry_}(values...);
        file_.append(entry_);
        file_.flush();
    }

    ReplayFileWriter file_;
    std::array<std::uint32_t, topic_count> asked_{};
    Nanoseconds last_elapsed_{};
    std::string entry_;
    std::string answer_;
};

}  // namespace tethys::detail
