#pragma once

#include <tethys/engine/events.hpp>

namespace tethys::detail {

/// Counts cycles and frames for the legacy CPS sample.
class CpsSampler {
public:
    /// True if this cycle completes a sample. An interval of zero turns sampling off.
    bool count(Nanoseconds elapsed, bool drew_frame, Seconds interval) {
        if (interval <= Seconds(0)) {
            *this = {};
            return false;
        }
        ++cycles_;
        frames_ += drew_frame ? 1 : 0;
        elapsed_ += elapsed;
        if (elapsed_ < interval) {
            return false;
        }
        const Seconds length = elapsed_;
        const CpsSample sample{cycles_, frames_, length, static_cast<double>(cycles_) / length.count(),
                               static_cast<double>(frames_) / length.count()};
        *this = {};
        latest_ = sample;
        return true;
    }

    const CpsSample& latest() const { return latest_; }

private:
    std::int64_t cycles_ = 0;
    std::int64_t frames_ = 0;
    Nanoseconds elapsed_{};
    CpsSample latest_;
};

}  // namespace tethys::detail
