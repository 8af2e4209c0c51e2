#pragma once

#include <array>
#include <functional>
#include <map>

#include "history/replay/entries.hpp"
#include "history/replay/replay_file.hpp"

namespace tethys::detail {

/// Reads a replay, one run or cycle at a time, and notices when the game leaves it.
class Replayer {
public:
    /// Throws if any of it is damaged.
    explicit Replayer(std::string file);
    Replayer(const Replayer&) = delete;
    Replayer& operator=(const Replayer&) = delete;
    ~Replayer() = default;

    const std::string& file() const { return file_; }

    /// How many have been replayed, and how many it has, across reboots.
    std::int64_t steps() const { return steps_; }
    std::int64_t recorded_steps() const { return recorded_steps_; }

    bool has_next_run() const { return next_.topic == Topic::run; }
    RunStart begin_run();

    /// How long after the last the next cycle of this run comes. Nothing if there is none.
    std::optional<Nanoseconds> next_cycle() const;
    void begin_cycle();
    /// Diverges unless the game has run as many steps in it as were recorded.
    void end_cycle();

    /// True once nothing is left of a recording that was cut off.
    bool ends_abruptly() const { return cut_off_ && next_.topic == Topic::end; }

    /// Ends a step, and diverges unless the hashes that the recording took of it are those that `take_hashes`
    /// gives. That is told whether the full one is wanted.
    void end_step(const std::function<StepHashes(bool)>& take_hashes);

    /// False if the answer was the usual one.
    template <class Value>
    bool recall(Topic topic, Value& value) {
        const auto found = now_.answers.find({topic, asked_[static_cast<int>(topic)]++});
        try {
            if (found != now_.answers.end()) {
                ByteReader{found->second}(value);
            }
        } catch (const ByteReader::Failure& failure) {
            throw_damaged(failure);
        }
        return found != now_.answers.end();
    }

    /// Throws. But a correction may have changed the course of another release's replay, so that plays on.
    void diverge(std::string_view how);

    /// Gives one line for the log, about all that has been replayed. Throws if it has diverged and played on.
    std::string conclude() const;

private:
    /// A run's start-up or a cycle, with the entries up to the next.
    struct Section {
        Topic topic = Topic::end;
        bool checked = true;
        RunStart run{};
        /// One for each step.
        std::vector<std::optional<StepHashes>> hashes{};
        std::map<std::pair<Topic, std::uint32_t>, std::string_view> answers{};
    };

    void advance();
    void read_entry(Topic topic);
    [[noreturn]] void throw_damaged(const ByteReader::Failure& failure) const;

    std::string file_;
    ReplayEntries entries_;
    ByteReader reader_{entries_.bytes};
    bool cut_off_ = false;
    /// Where and how it first diverged, if it has played on.
    std::string divergence_;
    Section now_;
    Section next_;
    Nanoseconds next_elapsed_{};
    std::array<std::uint32_t, topic_count> asked_{};
    std::size_t steps_in_cycle_ = 0;
    /// Across reboots.
    std::int64_t steps_ = 0;
    std::int64_t recorded_steps_ = 0;
};

}  // namespace tethys::detail
