#pragma once

#include <array>

#include "history/replay/entries.hpp"
#include "history/replay/replay_file.hpp"
#include "history/replay/text_hider.hpp"

namespace tethys::detail {

/// Writes a replay. Each input is in the file before the game sees it, so a crash is there to be replayed.
class Recorder {
public:
    explicit Recorder(std::string file) : file_(std::move(file)) {}

    /// For the report of a failure. Nobody has asked for this one, so it must cost little and keep no secret:
    /// it hashes only the positions, in one step of sixty, and leaves out typed text.
    explicit Recorder(std::function<void(std::string_view)> keep)
        : file_(std::move(keep)), steps_per_hash_(60), text_hider_(std::in_place) {}

    /// Null if all is to be recorded.
    TextHider* text_hider() { return text_hider_ ? &*text_hider_ : nullptr; }

    /// While this is set, it gets all entries too, and every step has the hash of its positions.
    std::string* copy = nullptr;

    void begin_run(const RunStart& run) {
        asked_ = {};
        last_elapsed_.reset();
        write(Topic::run, run);
    }

    void begin_cycle(Nanoseconds elapsed) {
        asked_ = {};
        std::exchange(last_elapsed_, elapsed) == elapsed ? write(Topic::same_cycle)
                                                         : write(Topic::cycle, elapsed.count());
    }

    /// `take_hashes` is told whether the full one is wanted.
    void end_step(const auto& take_hashes) {
        if (steps_++ % steps_per_hash_ == 0 || copy != nullptr) {
            // First, as the game's part of it may ask for the time, which is an entry too.
            const StepHashes hashes = take_hashes(steps_per_hash_ == 1);
            entry_.assign(1, static_cast<char>(Topic::hash));
            ByteWriter(entry_).word(hashes.positions);
            if (hashes.full) {
                entry_ += static_cast<char>(Topic::full_hash);
                ByteWriter(entry_).word(*hashes.full);
            }
        } else {
            entry_.assign(1, static_cast<char>(Topic::unhashed_step));
        }
        append();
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
        append();
        file_.flush();
    }

    void append() {
        file_.append(entry_);
        if (copy != nullptr) {
            *copy += entry_;
        }
    }

    ReplayFileWriter file_;
    int steps_per_hash_ = 1;
    std::optional<TextHider> text_hider_;
    std::int64_t steps_ = 0;
    std::array<std::uint32_t, topic_count> asked_{};
    std::optional<Nanoseconds> last_elapsed_;
    std::string entry_;
    std::string answer_;
};

}  // namespace tethys::detail
