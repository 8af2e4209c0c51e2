#pragma once

#include <mutex>
#include <optional>
#include <utility>

#include <tethys/draw/display_list.hpp>
#include <tethys/engine/renderer.hpp>
#include <tethys/telemetry/source.hpp>

namespace tethys::detail {

/// Passes frames from the engine thread to the thread that shows them, so that neither waits for the
/// other. Three lists go round: one being recorded, one in here, and one being shown.
class FrameMailbox {
public:
    void measure_with(const TelemetrySource& source) {
        const std::scoped_lock lock(mutex_);
        metrics_ = {source.define("mailbox.published.lifetime", TelemetryMetricKind::lifetime_counter),
                    source.define("mailbox.dropped.lifetime", TelemetryMetricKind::lifetime_counter),
                    source.define("mailbox.slots", TelemetryMetricKind::gauge),
                    source.define("snapshot.age.ms")};
    }

    /// Leaves `frame` in place of any that has not been taken. Returns a list that nobody is reading.
    DisplayList publish(DisplayList frame) {
        const std::scoped_lock lock(mutex_);
        ++counters_.published;
        counters_.dropped += waiting_ && !rejected_ ? 1 : 0;
        counters_.used_slots = 1 + (waiting_ ? 1 : 0) + (showing_ ? 1 : 0);
        waiting_ = true;
        rejected_ = false;
        report_publication();
        return std::exchange(slot_, std::move(frame));
    }

    /// Lets go of the frame that it holds.
    void clear() {
        const std::scoped_lock lock(mutex_);
        slot_ = {};
        waiting_ = false;
    }

    /// Swaps `shown` for the newest frame, whose slot is then in use until `finish`. False if there has been
    /// none since the last call, or if it is not of that `size`.
    bool take(DisplayList& shown, std::optional<Size> size = {}) {
        const std::scoped_lock lock(mutex_);
        if (waiting_ && size && slot_.size() != *size) {
            // It stays, as the window may get its old size back before the engine sees the new one.
            counters_.rejected += std::exchange(rejected_, true) ? 0 : 1;
            return false;
        }
        if (waiting_) {
            std::swap(shown, slot_);
            showing_ = true;
            metrics_.age.record(published_in_, to_milliseconds(metrics_.age.now() - published_at_));
        }
        return std::exchange(waiting_, false);
    }

    void finish() {
        const std::scoped_lock lock(mutex_);
        showing_ = false;
    }

    bool has_unshown_frame() const {
        const std::scoped_lock lock(mutex_);
        return (waiting_ && !rejected_) || showing_;
    }

    FrameCounters counters() const {
        const std::scoped_lock lock(mutex_);
        return counters_;
    }

private:
    void report_publication() {
        published_in_ = metrics_.age.begin_sample();
        published_at_ = metrics_.age.now();
        metrics_.published.record(published_in_, static_cast<double>(counters_.published));
        metrics_.dropped.record(published_in_, static_cast<double>(counters_.dropped));
        metrics_.slots.record(published_in_, counters_.used_slots);
    }

    mutable std::mutex mutex_;
    DisplayList slot_;
    bool waiting_ = false;
    bool rejected_ = false;
    bool showing_ = false;
    FrameCounters counters_;

    struct {
        TelemetryMetric published, dropped, slots, age;
    } metrics_;
    /// The generation of the frame in the slot, and its time.
    std::int64_t published_in_ = 0;
    Nanoseconds published_at_{};
};

}  // namespace tethys::detail
