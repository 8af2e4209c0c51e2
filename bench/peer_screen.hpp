#pragma once

#include <array>

#include "painters.hpp"

namespace bench {

/// A peer's target: packed rows that start on cache lines.
struct alignas(64) PeerScreen {
    static constexpr int pitch_bytes = screen.width * static_cast<int>(sizeof(tethys::Pixel));

    std::array<tethys::Pixel, std::size_t{screen.width} * screen.height> pixels{};

    Screenful view() const { return {pixels.data(), screen.width}; }
};

}  // namespace bench
