#pragma once

#include <cstdint>

namespace tethys {

/// How a logical size is fitted to a window. It always keeps its shape, centred between black bars.
enum class Scaling : std::uint8_t {
    /// As large as fits.
    letterbox,
    /// The largest whole multiple that fits, so that all pixels are of one size.
    whole,
    /// The same, but the frame is drawn at the logical size and then enlarged. So what turns or lies between
    /// pixels stays on their grid, and there are far fewer to draw.
    pixelated,
};

}  // namespace tethys
