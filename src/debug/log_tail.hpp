#pragma once

#include <cstdint>
#include <deque>
#include <mutex>
#include <string>
#include <vector>

#include <tethys/core/log.hpp>

#include "core/text.hpp"

namespace tethys::detail {

/// The latest lines of the log, for any thread.
class LogTail {
public:
    static constexpr std::size_t max_lines = 1000;
    static constexpr std::size_t max_characters = 2000;

    struct Line {
        /// From 1.
        std::int64_t number;
        LogLevel level;
        std::string text;
    };

    void add(LogLevel level, std::string_view text) {
        std::string kept(first_characters(text, max_characters));
        kept += kept.size() < text.size() ? "…" : "";
        const std::scoped_lock lock(mutex_);
        lines_.push_back({++count_, level, std::move(kept)});
        if (lines_.size() > max_lines) {
            lines_.pop_front();
        }
    }

    std::vector<Line> after(std::int64_t number) const {
        const std::scoped_lock lock(mutex_);
        return {std::ranges::upper_bound(lines_, number, {}, &Line::number), lines_.end()};
    }

private:
    mutable std::mutex mutex_;
    std::deque<Line> lines_;
    std::int64_t count_ = 0;
};

}  // namespace tethys::detail
