#include <array>
#include <atomic>
#include <mutex>

#include <spdlog/async.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <tethys/core/log.hpp>

#include "core/checks.hpp"
#include "core/thread_modes.hpp"

namespace tethys {
namespace {

/// By `LogLevel`.
constexpr std::array spdlog_levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                                   spdlog::level::err};

class FunctionSink final : public spdlog::sinks::base_sink<std::mutex> {
public:
    explicit FunctionSink(Log::Sink function) : function_(std::move(function)) {}

private:
    void sink_it_(const spdlog::details::log_msg& line) override {
        const auto level = std::ranges::find(spdlog_levels, line.level) - spdlog_levels.begin();
        function_(static_cast<LogLevel>(level), {line.payload.data(), line.payload.size()});
    }

    void flush_() override {}

    Log::Sink function_;
};

spdlog::sink_ptr make_sink(Log::Sink sink) {
    if (sink) {
        return std::make_shared<FunctionSink>(std::move(sink));
    }
    auto terminal = std::make_shared<spdlog::sinks::stderr_color_sink_mt>();
    terminal->set_pattern("%H:%M:%S.%e %^%l%$: %v");
    return terminal;
}

}  // namespace

struct Log::State {
    spdlog::sink_ptr sink;
    spdlog::logger direct{"", sink};
    std::atomic<LogLevel> level = LogLevel::info;

    std::mutex mutex;
    LoggingMode mode = LoggingMode::synchronous;
    int queue_capacity = 0;
    // Made by the first line after a flush, so a quiet game pays for neither thread nor queue.
    std::shared_ptr<spdlog::details::thread_pool> writer;
    std::shared_ptr<spdlog::async_logger> queued;

    explicit State(Sink function) : sink(make_sink(std::move(function))) {
        direct.set_level(spdlog::level::trace);
    }

    spdlog::logger& logger() {
        if (mode == LoggingMode::synchronous) {
            return direct;
        }
        if (!queued) {
            writer = std::make_shared<spdlog::details::thread_pool>(queue_capacity, 1);
            queued = std::make_shared<spdlog::async_logger>("", sink, writer,
                                                            spdlog::async_overflow_policy::overrun_oldest);
            queued->set_level(spdlog::level::trace);
        }
        return *queued;
    }

    /// Ending the writer is the only way to wait for it.
    void drain() {
        const std::size_t dropped = writer ? writer->overrun_counter() : 0;
        writer.reset();
        queued.reset();
        if (dropped > 0) {
            direct.warn("{} log lines were dropped because the queue was full", dropped);
        }
        direct.flush();
    }
};

Log::Log(Sink sink) : state_(std::make_unique<State>(std::move(sink))) {}

Log::~Log() { flush(); }

void Log::write(LogLevel level, std::string_view text) {
    if (level >= state_->level && level != LogLevel::off && !detail::Rerun::is_on()) {
        const std::scoped_lock lock(state_->mutex);
        state_->logger().log(spdlog_levels.at(static_cast<std::size_t>(level)),
                             spdlog::string_view_t(text.data(), text.size()));
    }
}

void Log::set_level(LogLevel level) { state_->level = level; }

void Log::set_mode(LoggingMode mode, int queue_capacity) {
    detail::require_in_range(queue_capacity, 1, 1 << 20, "the log's queue capacity");
    const std::scoped_lock lock(state_->mutex);
    state_->drain();
    state_->mode = mode;
    state_->queue_capacity = queue_capacity;
}

void Log::flush() {
    const std::scoped_lock lock(state_->mutex);
    state_->drain();
}

}  // namespace tethys
