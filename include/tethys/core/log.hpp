#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

namespace tethys {

enum class LogLevel : std::uint8_t { debug, info, warning, error, off };

enum class LoggingMode : std::uint8_t {
    synchronous,   ///< A line is written before the call returns.
    asynchronous,  ///< A thread writes the lines, so a slow terminal never stalls the game.
};

/// Lines for the developer, on standard error. Any thread may write. Text is never a format string.
class Log {
public:
    using Sink = std::function<void(LogLevel, std::string_view)>;

    /// Starts synchronous, at `info`. With a `sink`, lines go there instead, one call at a time; it must
    /// not write to this log.
    explicit Log(Sink sink = {});
    Log(const Log&) = delete;
    Log& operator=(const Log&) = delete;
    ~Log();

    void write(LogLevel level, std::string_view text);
    void debug(std::string_view text) { write(LogLevel::debug, text); }
    void info(std::string_view text) { write(LogLevel::info, text); }
    void warning(std::string_view text) { write(LogLevel::warning, text); }
    void error(std::string_view text) { write(LogLevel::error, text); }

    /// Lines below `level` are dropped.
    void set_level(LogLevel level);

    /// When more than `queue_capacity` asynchronous lines are waiting, the oldest are dropped, and the
    /// next flush says how many.
    void set_mode(LoggingMode mode, int queue_capacity = 8192);

    /// Returns once all lines so far have been written.
    void flush();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tethys
