#pragma once

#include <tethys/core/time.hpp>

namespace tethys::detail {

/// How long ago the last frame was.
struct FrameTime {
    Seconds game{};
    Seconds real{};
};

/// Steps are rounded to nanoseconds, so what is due this soon is due now.
inline constexpr Seconds time_tolerance{1e-6};

}  // namespace tethys::detail
