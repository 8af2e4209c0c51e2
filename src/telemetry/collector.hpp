#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <mutex>
#include <vector>

#include "telemetry/live_metric.hpp"
#include "telemetry/run_record.hpp"

namespace tethys::detail {

/// The inside of a profiler, which its sources and requests keep alive.
class Collector : public std::enable_shared_from_this<Collector> {
public:
    using History = std::deque<std::shared_ptr<const TelemetrySnapshot>>;

    explicit Collector(const Clock* clock) : clock_(clock) {}

    static Collector& of(const RuntimeProfiler& profiler) { return *profiler.collector_; }

    /// From the making of the profiler, if its clock is the real one.
    Nanoseconds now() const { return clock_ ? clock_->now() : real_clock_.now() - birth_; }

    /// Zero while nothing is being collected.
    std::int64_t live_generation() const { return live_generation_.load(std::memory_order_relaxed); }
    std::int64_t generation() const;

    TelemetryOptions options() const;
    void configure(const TelemetryOptions& options);

    void add_request();
    void release_request();
    bool is_shut_down() const;

    /// Collects from now until the end, for a host's flags, and gives `run` all that is observed. This is no
    /// request, so a game that configures its profiler runs under those flags too.
    void collect_for(std::shared_ptr<RunRecord> run);

    void reset();
    void shut_down();

    /// Calls `read` with the history, under the lock.
    template <class Read>
    auto read_history(const Read& read) {
        const std::scoped_lock lock(mutex_);
        if (live_generation() != 0) {
            close_window_if_due(now());
        }
        return read(history_);
    }

    /// These two give null if they refuse.
    std::shared_ptr<LiveSource> register_source(std::string_view name, std::string_view backend);
    LiveMetric* define(LiveSource& source, std::string_view key, TelemetryMetricKind kind,
                       TelemetryAvailability availability);
    void retire(LiveSource& source);
    void mark_truncated() { truncated_ = true; }

    void record(const LiveSource& source, LiveMetric& metric, std::int64_t generation, double value);
    void record(LiveSource& source, std::string_view key, std::int64_t generation, double value);
    void record_span(const LiveSource& source, LiveMetric& metric, std::int64_t generation,
                     Nanoseconds start);

    /// Only for the thread that owns the game.
    bool is_tracing() const { return trace_ != nullptr; }
    void trace_script_span(std::string_view source, std::string_view key, Nanoseconds start, Nanoseconds end);
    /// For the time up to now. `calls` are the functions under way, from the outermost on.
    void record_script_sample(const TelemetryHotLine& line, std::vector<std::string> calls);

private:
    bool admits(const LiveSource& source, const LiveMetric& metric, std::int64_t generation) const {
        return generation == live_generation() && !source.retired && metric.supported();
    }

    /// A few milliseconds behind at worst, for a third of the cost.
    Nanoseconds rough_now() const;
    void observe(LiveMetric& metric, double value);
    void keep_late_work(const LiveSource& source, const LiveMetric& metric, double value) const;
    void prepare(const LiveSource& source, LiveMetric& metric) const;

    void begin_generation();
    void end_generation();
    void close_window_if_due(Nanoseconds time);
    void close_window(Nanoseconds time);
    void trim_history();

    const Clock* const clock_;
    const SteadyClock real_clock_;
    const Nanoseconds birth_ = real_clock_.now();
    std::atomic<std::int64_t> live_generation_ = 0;
    std::atomic<bool> truncated_ = false;

    /// Guards the rest.
    mutable std::mutex mutex_;
    Nanoseconds window_start_{};
    Nanoseconds window_due_{};
    /// The latest time that anything has been stamped with.
    Nanoseconds latest_{};
    Trace* trace_ = nullptr;
    std::shared_ptr<RunRecord> run_;
    TelemetryOptions options_;
    std::int64_t generation_ = 0;
    int requests_ = 0;
    bool shut_down_ = false;
    std::int64_t sources_made_ = 0;
    std::vector<std::shared_ptr<LiveSource>> sources_;
    /// What those that retired in the open window had observed.
    std::vector<TelemetrySourceSnapshot> parting_;
    HotLines hot_lines_;
    History history_;
};

}  // namespace tethys::detail
