#pragma once

#include <array>
#include <vector>

#include "painters.hpp"

namespace bench {

/// A peer's target: packed rows that start on cache lines. Its width must be a multiple of 16.
class PeerScreen {
public:
    explicit PeerScreen(tethys::Size size)
        : size_(size), lines_(static_cast<std::size_t>(size.width / 16) * size.height) {}

    tethys::Size size() const { return size_; }
    tethys::Pixel* pixels() { return lines_.front().pixels.data(); }
    Screenful view() { return {pixels(), size_.width, size_}; }

private:
    struct alignas(64) CacheLine {
        std::array<tethys::Pixel, 16> pixels;
    };

    tethys::Size size_;
    std::vector<CacheLine> lines_;
};

}  // namespace bench
