#include <utility>

#include "telemetry/collector.hpp"

namespace tethys {

using detail::Collector;

CollectionRequest& CollectionRequest::operator=(CollectionRequest&& other) noexcept {
    const CollectionRequest old = std::move(*this);
    collector_ = std::move(other.collector_);
    return *this;
}

bool CollectionRequest::active() const { return collector_ && !collector_->is_shut_down(); }

void CollectionRequest::dispose() {
    if (const auto collector = std::exchange(collector_, nullptr)) {
        collector->release_request();
    }
}

RuntimeProfiler::RuntimeProfiler(const Clock* clock) : collector_(std::make_shared<Collector>(clock)) {}
RuntimeProfiler::~RuntimeProfiler() { collector_->shut_down(); }

TelemetryOptions RuntimeProfiler::options() const { return collector_->options(); }
void RuntimeProfiler::configure(const TelemetryOptions& options) { collector_->configure(options); }

CollectionRequest RuntimeProfiler::start() {
    collector_->add_request();
    CollectionRequest request;
    request.collector_ = collector_;
    return request;
}

bool RuntimeProfiler::is_collecting() const { return collector_->live_generation() != 0; }
std::int64_t RuntimeProfiler::generation() const { return collector_->generation(); }
void RuntimeProfiler::reset() { collector_->reset(); }

std::shared_ptr<const TelemetrySnapshot> RuntimeProfiler::get_latest_snapshot() const {
    return collector_->read_history(
        [](const Collector::History& history) { return history.empty() ? nullptr : history.back(); });
}

std::vector<std::shared_ptr<const TelemetrySnapshot>> RuntimeProfiler::get_history() const {
    return collector_->read_history(
        [](const Collector::History& history) { return std::vector(history.begin(), history.end()); });
}

TelemetrySource RuntimeProfiler::register_source(std::string_view name, std::string_view backend) {
    TelemetrySource source;
    source.source_ = collector_->register_source(name, backend);
    return source;
}

}  // namespace tethys
