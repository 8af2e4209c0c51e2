#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include <tethys/core/log.hpp>

namespace tethys::detail {

enum class Stream : std::uint8_t { output, error };

/// The latest lines that a game has printed and logged, for its tools. Any thread may use it, and it outlasts
/// reboots.
class Transcript {
public:
    static constexpr std::size_t max_lines = 1000;
    static constexpr std::size_t max_characters = 2000;

    struct Line {
        /// From 1.
        std::int64_t number;
        /// "print", "fatal", or the level of the log.
        std::string_view kind;
        std::string text;
    };

    /// `divert` gets all text in place of the process's own streams.
    explicit Transcript(std::function<void(std::string_view, Stream)> divert = {})
        : divert_(std::move(divert)) {}

    /// Writes it out too. Text is kept once its line has ended.
    void print(std::string_view text, Stream stream);
    /// A sink that keeps each line, and passes it on to `next` or else standard error.
    Log::Sink tap(Log::Sink next);
    /// The error that has ended the game.
    void note_failure(std::string_view text);

    std::vector<Line> after(std::int64_t number) const;
    /// The number of the last line.
    std::int64_t count() const;

private:
    void add(std::string_view kind, std::string_view text);

    const std::function<void(std::string_view, Stream)> divert_;
    mutable std::recursive_mutex mutex_;
    std::deque<Line> lines_;
    std::string unended_;
    std::int64_t count_ = 0;
};

}  // namespace tethys::detail
