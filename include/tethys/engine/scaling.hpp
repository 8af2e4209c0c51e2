#pragma once

#include <cstdint>

namespace tethys {

/// How a logical size is fitted to a window. Either way it keeps its shape, centred between black bars.
enum class Scaling : std::uint8_t {
    /// As large as fits.
    letterbox,
    /// The largest whole multiple that fits, so that all pixels are of one size.
    whole,
};

}  // namespace tethys
