#include <utility>

#include "telemetry/collector.hpp"

namespace tethys {
namespace {

std::int64_t generation_of(const std::shared_ptr<detail::LiveSource>& source) {
    return source && !source->retired ? source->collector->live_generation() : 0;
}

}  // namespace

std::int64_t TelemetryMetric::begin_sample() const { return generation_of(source_); }

void TelemetryMetric::record(std::int64_t generation, double value) const {
    if (source_) {
        source_->collector->record(*source_, *metric_, generation, value);
    }
}

ScopedTimer TelemetryMetric::time() const { return ScopedTimer(*this); }

Nanoseconds TelemetryMetric::now() const {
    return begin_sample() != 0 ? source_->collector->now() : Nanoseconds();
}

ScopedTimer::ScopedTimer(const TelemetryMetric& metric) : generation_(metric.begin_sample()) {
    if (generation_ != 0) {
        metric_ = metric;
        start_ = metric.source_->collector->now();
    }
}

void ScopedTimer::stop() {
    if (const std::int64_t generation = std::exchange(generation_, 0); generation != 0) {
        metric_.source_->collector->record_span(*metric_.source_, *metric_.metric_, generation, start_);
    }
}

TelemetrySource& TelemetrySource::operator=(TelemetrySource&& other) noexcept {
    const TelemetrySource old = std::move(*this);
    source_ = std::move(other.source_);
    return *this;
}

TelemetrySource::operator bool() const { return source_ && !source_->retired; }

TelemetryMetric TelemetrySource::define(std::string_view key, TelemetryMetricKind kind,
                                        TelemetryAvailability availability) const {
    TelemetryMetric metric;
    metric.metric_ = source_ ? source_->collector->define(*source_, key, kind, availability) : nullptr;
    metric.source_ = metric ? source_ : nullptr;
    return metric;
}

std::int64_t TelemetrySource::begin_sample() const { return generation_of(source_); }

void TelemetrySource::record(std::int64_t generation, std::string_view key, double value) const {
    if (source_) {
        source_->collector->record(*source_, key, generation, value);
    }
}

void TelemetrySource::mark_truncated() const {
    if (source_) {
        source_->collector->mark_truncated();
    }
}

// The pointer stays, as other threads may be recording through it.
void TelemetrySource::dispose() {
    if (source_) {
        source_->collector->retire(*source_);
    }
}

}  // namespace tethys
