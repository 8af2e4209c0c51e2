#include <tethys/core/log.hpp>

#include "core/checks.hpp"
#include "core/thread_modes.hpp"

/// See web/library.js.
extern "C" void tethys_console(int level, const char* text, std::size_t size);

namespace tethys {

/// With no thread to write them, lines are never queued.
struct Log::State {
    Sink sink;
    LogLevel level = LogLevel::info;
};

Log::Log(Sink sink) : state_(std::make_unique<State>(std::move(sink))) {}

Log::~Log() = default;

void Log::write(LogLevel level, std::string_view text) {
    if (level >= state_->level && level != LogLevel::off && !detail::Rerun::is_on()) {
        state_->sink ? state_->sink(level, text)
                     : tethys_console(static_cast<int>(level), text.data(), text.size());
    }
}

void Log::set_level(LogLevel level) { state_->level = level; }

// NOLINTNEXTLINE(readability-convert-member-functions-to-static)
void Log::set_mode(LoggingMode /*mode*/, int queue_capacity) {
    detail::require_in_range(queue_capacity, 1, 1 << 20, "the log's queue capacity");
}

void Log::flush() {}

}  // namespace tethys
