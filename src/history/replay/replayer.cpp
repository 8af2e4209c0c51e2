#include "history/replay/replayer.hpp"

#include <fmt/core.h>

namespace tethys::detail {

Replayer::Replayer(std::string file) : file_(std::move(file)), entries_(read_replay_file(file_)) {
    // All of it is read once first, so that a damaged one is refused before the game starts.
    do {
        advance();
        recorded_steps_ += std::ssize(next_.hashes);
    } while (next_.topic != Topic::end);
    reader_ = ByteReader(entries_.bytes);
    next_elapsed_ = {};
    advance();
    if (!has_next_run()) {
        throw Error(ErrorCode::malformed, {file_}, "was cut off before the game started");
    }
}

void Replayer::advance() {
    now_ = std::exchange(next_, {});
    asked_ = {};
    steps_in_cycle_ = 0;
    try {
        for (bool first = true;; first = false) {
            next_.checked = reader_.rest().size() >= entries_.unchecked;
            const auto topic = ByteReader(reader_).read<Topic>();
            cut_off_ = cut_off_ || (topic == Topic::end && entries_.unchecked > 0);
            if (topic == Topic::end || (topic < Topic::hash && !first)) {
                return;
            }
            ByteReader::require((topic < Topic::hash) == first &&
                                static_cast<std::size_t>(topic) < topic_count);
            reader_.read<Topic>();
            read_entry(topic);
        }
    } catch (const ByteReader::Failure& failure) {
        if (!failure.cut_off) {
            throw_damaged(failure);
        }
        cut_off_ = true;
        reader_ = ByteReader({});
    }
}

void Replayer::read_entry(Topic topic) {
    if (topic == Topic::hash) {
        next_.hashes.emplace_back(StepHashes{reader_.word()});
    } else if (topic == Topic::full_hash) {
        const std::uint32_t full = reader_.word();
        std::optional<StepHashes> none;
        std::optional<StepHashes>& step = next_.hashes.empty() ? none : next_.hashes.back();
        ByteReader::require(step.has_value());
        if (step && entries_.other_release.empty()) {
            step->full = full;
        }
    } else if (topic == Topic::unhashed_step) {
        next_.hashes.emplace_back();
    } else if (topic > Topic::hash) {
        const auto turn = reader_.read<std::uint32_t>();
        const std::string_view answer = reader_.take(reader_.read<std::uint64_t>());
        next_.answers[{topic, turn}] = answer;
    } else {
        if (topic == Topic::run) {
            reader_(next_.run);
        } else if (topic == Topic::cycle) {
            next_elapsed_ = Nanoseconds(reader_.read<std::int64_t>());
            ByteReader::require(next_elapsed_ >= Nanoseconds() && next_elapsed_ < std::chrono::years(1));
        }
        next_.topic = topic;
    }
}

RunStart Replayer::begin_run() {
    advance();
    return now_.run;
}

std::optional<Nanoseconds> Replayer::next_cycle() const {
    return next_.topic == Topic::cycle || next_.topic == Topic::same_cycle ? std::optional(next_elapsed_)
                                                                           : std::nullopt;
}

void Replayer::begin_cycle() { advance(); }

void Replayer::end_step(const std::function<StepHashes(bool)>& take_hashes) {
    const std::size_t index = steps_in_cycle_++;
    // The last cycle may have ended in a crash or an error, before its hashes.
    if (index >= now_.hashes.size() && next_.topic != Topic::end) {
        diverge("the game runs more steps in this cycle than were recorded");
    }
    if (const std::optional<StepHashes> recorded =
            index < now_.hashes.size() ? now_.hashes[index] : std::nullopt) {
        const StepHashes taken = take_hashes(recorded->full.has_value());
        if (taken.positions != recorded->positions) {
            diverge(fmt::format("the state hash is {:08x}, and was recorded as {:08x}", taken.positions,
                                recorded->positions));
        } else if (taken.full && taken.full != recorded->full) {
            diverge(
                fmt::format("the state hash is {:08x}, and was recorded as {:08x}, although the sprites are "
                            "where they were; if the game is unchanged, --sync-test may name the field",
                            taken.full.value_or(0), recorded->full.value_or(0)));
        }
    }
    ++steps_;
}

void Replayer::end_cycle() {
    if (steps_in_cycle_ < now_.hashes.size()) {
        diverge("the game runs fewer steps in this cycle than were recorded");
    }
}

void Replayer::diverge(std::string_view how) {
    if (divergence_.empty()) {
        divergence_ = fmt::format(
            "diverges at step {}: {}{}", steps_ + 1, how,
            now_.checked ? "" : "; the file was cut off just after, so it may instead be damaged here");
    }
    if (entries_.other_release.empty()) {
        throw Error(ErrorCode::check_failed, {file_}, divergence_);
    }
}

void Replayer::throw_damaged(const ByteReader::Failure& failure) const {
    throw Error(ErrorCode::malformed, {file_}, fmt::format("is damaged: {}", failure.what()));
}

std::string Replayer::conclude() const {
    if (!divergence_.empty()) {
        throw Error(
            ErrorCode::check_failed, {file_},
            fmt::format("{}. Another release of Tethys made it ({}), and CHANGELOG.md names what has been "
                        "corrected since. It was played on, for {} of its {} steps",
                        divergence_, entries_.other_release, steps_, recorded_steps_));
    }
    if (next_.topic != Topic::end) {
        return fmt::format("{}: stopped after {} of its {} steps", file_, steps_, recorded_steps_);
    }
    return fmt::format("{}: {} steps replayed as recorded{}", file_, steps_,
                       cut_off_ ? ", up to where it was cut off" : "");
}

}  // namespace tethys::detail
