#pragma once

#include <algorithm>

#include <tethys/engine/events.hpp>

namespace tethys::detail {

/// Counts cycles and frames for the legacy CPS sample.
class CpsSampler {
public:
    /// True if this cycle completes a sample. An interval of zero turns sampling off. `gpu_frames()`
    /// is how many OpenGL has shown in all, if it is used.
    bool count(Nanoseconds elapsed, bool drew_frame, const auto& gpu_frames, Seconds interval) {
        if (interval <= Seconds(0)) {
            *this = {};
            gpu_frames_before_ = gpu_frames().value_or(0);
            return false;
        }
        ++cycles_;
        frames_ += drew_frame ? 1 : 0;
        elapsed_ += elapsed;
        if (elapsed_ < interval) {
            return false;
        }
        const Seconds length = elapsed_;
        CpsSample sample{cycles_, frames_, length, static_cast<double>(cycles_) / length.count(),
                         static_cast<double>(frames_) / length.count()};
        const std::optional<std::int64_t> shown = gpu_frames();
        if (shown) {
            sample.gpu_fps =
                static_cast<double>(std::max<std::int64_t>(*shown - gpu_frames_before_, 0)) / length.count();
        }
        *this = {};
        gpu_frames_before_ = shown.value_or(0);
        latest_ = sample;
        return true;
    }

    const CpsSample& latest() const { return latest_; }

private:
    std::int64_t cycles_ = 0;
    std::int64_t frames_ = 0;
    std::int64_t gpu_frames_before_ = 0;
    Nanoseconds elapsed_{};
    CpsSample latest_;
};

}  // namespace tethys::detail
