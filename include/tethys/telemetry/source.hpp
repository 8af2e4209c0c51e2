#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include <tethys/core/time.hpp>
#include <tethys/telemetry/snapshot.hpp>

namespace tethys {

namespace detail {
class Collector;
struct LiveMetric;
struct LiveSource;
}  // namespace detail

class ScopedTimer;

/// A handle to one metric of a source, for any thread. If it is empty or its source has retired, it does
/// nothing.
class TelemetryMetric {
public:
    /// False if it is empty, as that of a refused definition is.
    explicit operator bool() const { return metric_ != nullptr; }

    /// See `TelemetrySource`.
    std::int64_t begin_sample() const;
    void record(std::int64_t generation, double value) const;

    /// For a value of this moment, such as a gauge's.
    void record(double value) const { record(begin_sample(), value); }

    /// Records the milliseconds from now until the result goes out of scope.
    [[nodiscard]] ScopedTimer time() const;

    /// The profiler's clock, for work that no scope holds. Zero while nothing is being collected.
    Nanoseconds now() const;

private:
    friend class ScopedTimer;
    friend class TelemetrySource;

    std::shared_ptr<detail::LiveSource> source_;
    detail::LiveMetric* metric_ = nullptr;
};

/// While nothing is being collected, it does not even read the clock. In a trace it is a span.
class ScopedTimer {
public:
    ScopedTimer(const ScopedTimer&) = delete;
    ScopedTimer& operator=(const ScopedTimer&) = delete;
    ~ScopedTimer() { stop(); }

    /// These end it early, with a sample and without.
    void stop();
    void cancel() { generation_ = 0; }

private:
    friend TelemetryMetric;

    explicit ScopedTimer(const TelemetryMetric& metric);

    TelemetryMetric metric_;
    std::int64_t generation_ = 0;
    Nanoseconds start_{};
};

/// A group of metrics, for any thread. It retires when it is destroyed. An empty one does nothing.
class TelemetrySource {
public:
    TelemetrySource() = default;
    TelemetrySource(TelemetrySource&&) noexcept = default;
    TelemetrySource& operator=(TelemetrySource&& other) noexcept;
    ~TelemetrySource() { dispose(); }

    /// False if it is empty, as a refused one is, or has retired.
    explicit operator bool() const;

    /// A second definition of a key changes nothing, except that it can make an unsupported metric supported.
    /// Past a limit, the result is empty and snapshots are marked as truncated.
    TelemetryMetric define(std::string_view key, TelemetryMetricKind kind = TelemetryMetricKind::sample,
                           TelemetryAvailability availability = TelemetryAvailability::available) const;

    /// Take this before the work that is to be measured. It is zero while nothing is being collected.
    std::int64_t begin_sample() const;

    /// Ignored if collection has been reset or stopped since `begin_sample` gave `generation`, if the key is
    /// not defined and supported, or if the value is not finite.
    void record(std::int64_t generation, std::string_view key, double value) const;

    /// Says that some detail has been left out.
    void mark_truncated() const;

    void dispose();

private:
    friend class RuntimeProfiler;

    std::shared_ptr<detail::LiveSource> source_;
};

}  // namespace tethys
