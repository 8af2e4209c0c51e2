#include "telemetry/collector.hpp"

#include <cmath>
#include <ctime>
#include <utility>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/checks.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"

namespace tethys::detail {
namespace {

void check_options(const TelemetryOptions& options) {
    constexpr int most_kept = 1 << 20;
    constexpr int most_each_second = 1 << 18;
    require_in_range(options.interval.count(), 0.01, 60.0, "the telemetry interval, in seconds,");
    require_in_range(options.history_capacity, 1, 1024, "history_capacity");
    require_in_range(options.source_capacity, 1, 64, "source_capacity");
    require_in_range(options.metric_capacity, 8, 512, "metric_capacity");
    const int each_window = options.source_capacity * options.metric_capacity;
    require_in_range(options.history_capacity * each_window, 0, most_kept,
                     "history_capacity * source_capacity * metric_capacity");
    require_in_range(each_window / options.interval.count(), 0.0, double{most_each_second},
                     "source_capacity * metric_capacity / the interval in seconds");
}

bool is_fit_name(std::string_view name) {
    return !name.empty() && name.size() <= 4 * RuntimeProfiler::max_name_length &&
           count_characters(name) <= RuntimeProfiler::max_name_length;
}

}  // namespace

std::int64_t Collector::generation() const {
    const std::scoped_lock lock(mutex_);
    return generation_;
}

TelemetryOptions Collector::options() const {
    const std::scoped_lock lock(mutex_);
    return options_;
}

void Collector::configure(const TelemetryOptions& options) {
    check_options(options);
    const std::scoped_lock lock(mutex_);
    if (requests_ > 0) {
        throw Error(ErrorCode::invalid_state,
                    "the profiler cannot be configured while it has collection requests: release them first, "
                    "and hide any ProfilerWidget");
    }
    require_in_range(options.source_capacity, static_cast<int>(sources_.size()), 64,
                     "source_capacity, to hold the sources that are registered,");
    for (const auto& source : sources_) {
        require_in_range(options.metric_capacity, static_cast<int>(source->metrics.size()), 512,
                         fmt::format("metric_capacity, to hold the metrics of \"{}\",", source->name));
    }
    end_generation();
    options_ = options;
    trim_history();
    begin_generation();
}

void Collector::add_request() {
    const std::scoped_lock lock(mutex_);
    if (shut_down_) {
        throw Error(ErrorCode::invalid_state,
                    "the profiler of an engine that has been disposed cannot start");
    }
    ++requests_;
    begin_generation();
}

void Collector::release_request() {
    const std::scoped_lock lock(mutex_);
    if (!shut_down_ && --requests_ == 0 && !run_) {
        end_generation();
    }
}

bool Collector::is_shut_down() const {
    const std::scoped_lock lock(mutex_);
    return shut_down_;
}

void Collector::collect_for(std::shared_ptr<RunRecord> run) {
    const std::scoped_lock lock(mutex_);
    end_generation();
    run_ = std::move(run);
    trace_ = run_->trace.get();
    if (trace_) {
        trace_->follow_clock_at(now());
    }
    begin_generation();
}

void Collector::reset() {
    const std::scoped_lock lock(mutex_);
    generation_ += live_generation() == 0 ? 1 : 0;
    end_generation();
    history_.clear();
    begin_generation();
}

void Collector::shut_down() {
    const std::scoped_lock lock(mutex_);
    end_generation();
    for (const auto& source : sources_) {
        source->retired = true;
    }
    sources_.clear();
    shut_down_ = true;
    requests_ = 0;
    trace_ = nullptr;
    run_.reset();
}

/// Does nothing unless collection is wanted and not under way.
void Collector::begin_generation() {
    if (live_generation() != 0 || (requests_ == 0 && !run_)) {
        return;
    }
    for (const auto& source : sources_) {
        for (auto& [key, metric] : source->metrics) {
            metric.baseline.reset();
            prepare(*source, metric);
        }
    }
    latest_ = window_start_ = now();
    window_due_ = window_start_ + std::chrono::round<Nanoseconds>(options_.interval);
    live_generation_ = ++generation_;
}

void Collector::end_generation() {
    if (live_generation() != 0) {
        close_window(now());
        live_generation_ = 0;
    }
}

void Collector::prepare(const LiveSource& source, LiveMetric& metric) const {
    metric.prepare();
    metric.track = trace_ ? trace_->track(source.name, metric.key) : 0;
}

void Collector::close_window_if_due(Nanoseconds time) {
    if (time >= window_due_) {
        close_window(time);
    }
}

void Collector::close_window(Nanoseconds time) {
    auto snapshot = std::make_shared<TelemetrySnapshot>(
        TelemetrySnapshot{.generation = generation_,
                          .started_seconds = Seconds(window_start_).count(),
                          .ended_seconds = Seconds(time).count(),
                          .elapsed_seconds = Seconds(time - window_start_).count()});
    for (const auto& source : sources_) {
        snapshot->sources.push_back(source->take_snapshot());
    }
    snapshot->hot_lines = std::exchange(hot_lines_, {}).sorted();
    if (run_) {
        snapshot->truncated = truncated_;
        run_->add(*snapshot);
    }
    std::ranges::move(std::exchange(parting_, {}), std::back_inserter(snapshot->sources));
    if (std::ssize(snapshot->sources) > options_.source_capacity) {
        snapshot->sources.resize(options_.source_capacity);
        mark_truncated();
    }
    sort_compactly(snapshot->sources, {}, &TelemetrySourceSnapshot::id);
    snapshot->truncated = truncated_;

    if (time > window_start_) {
        history_.push_back(std::move(snapshot));
        trim_history();
    }
    latest_ = window_start_ = time;
    window_due_ = time + std::chrono::round<Nanoseconds>(options_.interval);
}

void Collector::trim_history() {
    while (std::ssize(history_) > options_.history_capacity) {
        history_.pop_front();
    }
}

std::shared_ptr<LiveSource> Collector::register_source(std::string_view name, std::string_view backend) {
    const std::scoped_lock lock(mutex_);
    if (shut_down_ || std::ssize(sources_) >= options_.source_capacity || !is_fit_name(name) ||
        !is_fit_name(backend)) {
        mark_truncated();
        return nullptr;
    }
    auto source = std::make_shared<LiveSource>();
    source->collector = shared_from_this();
    source->id = ++sources_made_;
    source->name = name;
    source->backend = backend;
    return sources_.emplace_back(std::move(source));
}

LiveMetric* Collector::define(LiveSource& source, std::string_view key, TelemetryMetricKind kind,
                              TelemetryAvailability availability) {
    const std::scoped_lock lock(mutex_);
    if (source.retired) {
        return nullptr;
    }
    availability = std::max(availability, TelemetryAvailability::not_yet_sampled);
    LiveMetric* metric = source.find(key);
    if (metric == nullptr) {
        if (std::ssize(source.metrics) >= options_.metric_capacity || !is_fit_name(key)) {
            mark_truncated();
            return nullptr;
        }
        auto& [own_key, made] = *source.metrics.try_emplace(std::string(key)).first;
        metric = &(made = {.key = own_key, .kind = kind, .when_empty = availability});
    } else if (metric->when_empty == TelemetryAvailability::unsupported) {
        metric->when_empty = std::min(availability, metric->when_empty);
    }
    if (live_generation() != 0) {
        prepare(source, *metric);
    }
    return metric;
}

void Collector::retire(LiveSource& source) {
    const std::scoped_lock lock(mutex_);
    if (source.retired.exchange(true)) {
        return;
    }
    if (std::ranges::any_of(source.metrics, [](const auto& entry) { return entry.second.tally.count > 0; })) {
        const TelemetrySnapshot last{.sources = {source.take_snapshot()}};
        if (run_) {
            run_->add(last);
        }
        if (std::ssize(parting_) <= options_.source_capacity) {
            parting_.push_back(last.sources.front());
        }
    }
    std::erase_if(sources_, [&](const auto& other) { return other.get() == &source; });
}

Nanoseconds Collector::rough_now() const {
#ifdef CLOCK_MONOTONIC_COARSE
    if (clock_ == nullptr && trace_ == nullptr) {
        timespec time{};
        clock_gettime(CLOCK_MONOTONIC_COARSE, &time);
        return std::chrono::seconds(time.tv_sec) + Nanoseconds(time.tv_nsec) - birth_;
    }
#endif
    return now();
}

void Collector::observe(LiveMetric& metric, double value) {
    latest_ = std::max(latest_, rough_now());
    if (latest_ >= window_due_) [[unlikely]] {
        close_window(now());
    }
    metric.add(value, latest_);
    if (trace_) [[unlikely]] {
        trace_->add_value(metric.track, latest_, value);
    }
}

/// The history refuses it, but the cycle that loads a level and then resets must not escape a budget.
void Collector::keep_late_work(const LiveSource& source, const LiveMetric& metric, double value) const {
    if (run_ && !source.retired && metric.supported() && metric.kind == TelemetryMetricKind::sample) {
        LiveMetric alone;
        alone.prepare();
        alone.add(value, latest_);
        run_->add({.sources = {{source.id,
                                source.name,
                                source.backend,
                                {{std::string(metric.key), alone.take_summary()}}}}});
    }
}

void Collector::record(const LiveSource& source, LiveMetric& metric, std::int64_t generation, double value) {
    if (generation != 0 && std::isfinite(value)) {
        const std::scoped_lock lock(mutex_);
        if (admits(source, metric, generation)) {
            observe(metric, value);
        } else {
            keep_late_work(source, metric, value);
        }
    }
}

void Collector::record(LiveSource& source, std::string_view key, std::int64_t generation, double value) {
    if (generation != 0 && std::isfinite(value)) {
        const std::scoped_lock lock(mutex_);
        if (LiveMetric* const metric = source.find(key);
            metric != nullptr && admits(source, *metric, generation)) {
            observe(*metric, value);
        } else if (metric) {
            keep_late_work(source, *metric, value);
        }
    }
}

void Collector::record_span(const LiveSource& source, LiveMetric& metric, std::int64_t generation,
                            Nanoseconds start) {
    const std::scoped_lock lock(mutex_);
    if (admits(source, metric, generation)) {
        latest_ = now();
        close_window_if_due(latest_);
        metric.add(to_milliseconds(latest_ - start), latest_);
    } else if (run_) {
        latest_ = now();
        keep_late_work(source, metric, to_milliseconds(latest_ - start));
    }
    if (trace_ != nullptr && !source.retired) {
        trace_->add_span(metric.track, start, latest_);
    }
}

void Collector::trace_script_span(std::string_view source, std::string_view key, Nanoseconds start,
                                  Nanoseconds end) {
    if (is_tracing()) {
        const std::scoped_lock lock(mutex_);
        trace_->add_script_span(trace_->track(source, key), start, end);
    }
}

void Collector::record_script_sample(const TelemetryHotLine& line, std::vector<std::string> calls) {
    const std::scoped_lock lock(mutex_);
    if (live_generation() == 0) {
        return;
    }
    hot_lines_.add(line);
    if (trace_) {
        const Nanoseconds end = now();
        calls.push_back(line.file.empty() ? line.function : fmt::format("{}:{}", line.file, line.line));
        trace_->add_sample(calls, end - std::chrono::round<Nanoseconds>(Seconds(line.milliseconds / 1000.0)),
                           end);
    }
}

}  // namespace tethys::detail
