#include "net/input_log.hpp"

#include <algorithm>

namespace tethys::net {

std::string_view InputLog::at(Step step) const {
    const auto after = std::ranges::upper_bound(changes_, step, {}, &Change::step);
    return after == changes_.begin() ? std::string_view() : std::prev(after)->input;
}

void InputLog::extend(Step end, std::string_view input) {
    if (end > end_ && (changes_.empty() || changes_.back().input != input)) {
        changes_.push_back({end_, std::string(input)});
    }
    end_ = std::max(end_, end);
}

std::size_t InputLog::add(const Stream& stream) {
    // The sender repairs what is not kept.
    constexpr std::size_t most_early = 256;
    const std::size_t before = changes_.size();
    for (Step step = stream.first; const Run& run : stream.runs) {
        if (step <= end_) {
            extend(step + run.length, run.input);
        } else if (early_.size() < most_early) {
            Run& kept = early_.try_emplace(step, run).first->second;
            kept.length = std::max(kept.length, run.length);
        }
        step += run.length;
    }
    while (!early_.empty() && early_.begin()->first <= end_) {
        const auto early = early_.extract(early_.begin());
        extend(early.key() + early.mapped().length, early.mapped().input);
    }
    std::size_t grown = 0;
    for (std::size_t index = before; index < changes_.size(); ++index) {
        grown += changes_[index].input.size();
    }
    return grown;
}

Stream InputLog::read(std::uint8_t player, Step from, std::size_t most_bytes) const {
    constexpr std::size_t bytes_around_a_run = 4;
    Stream stream{player, from};
    auto next = std::ranges::upper_bound(changes_, from, {}, &Change::step);
    for (std::size_t bytes = 0; from < end_ && bytes < most_bytes && next != changes_.begin();) {
        const std::string& input = std::prev(next)->input;
        const Step until = next == changes_.end() ? end_ : (next++)->step;
        stream.runs.push_back({static_cast<std::uint32_t>(until - from), input});
        bytes += input.size() + bytes_around_a_run;
        from = until;
    }
    return stream;
}

}  // namespace tethys::net
