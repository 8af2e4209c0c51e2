#pragma once

#include <tethys/core/time.hpp>

namespace tethys::detail {

/// How long ago the last frame was.
struct FrameTime {
    Seconds game{};
    Seconds real{};
};

}  // namespace tethys::detail
