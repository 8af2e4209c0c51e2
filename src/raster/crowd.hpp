#pragma once

#include <cstdint>
#include <vector>

#include "raster/ink_maps.hpp"

namespace tethys::detail {

/// What shows of the unscaled stamps in an area where they lie several deep. It is found from front to back,
/// a bit for each pixel, and used up from back to front, so that most of what is hidden is never painted.
class Crowd {
public:
    /// The rows of a column of vectors that are worth painting, a bit each from the stamp's first in the
    /// area.
    using Rows = std::uint64_t;
    static constexpr int max_height = 64;

    InkMaps inks;

    /// Starts with nothing hidden in `area`.
    void begin(const PixelRect& area) {
        top_ = area.y;
        first_band_ = area.x / InkMap::band_width;
        const std::size_t bands = (area.right() - 1) / InkMap::band_width + 1 - first_band_;
        hidden_.assign(bands * max_height + InkMap::spare_rows, 0);
        count_ = 0;
    }

    /// The pixels that solid texels hide, laid out like a band of an `InkMap`, from the frame's row `y` down.
    std::uint16_t* hidden(int band, int y) { return &hidden_[(band - first_band_) * max_height + y - top_]; }

    /// Room for the columns of a stamp that lies behind all that were pushed before it.
    Rows* push(std::size_t columns) {
        count_ += columns;
        if (count_ > rows_.size()) {
            rows_.resize(2 * count_);
        }
        return &rows_[count_ - columns];
    }

    const Rows* pop(std::size_t columns) { return &rows_[count_ -= columns]; }

private:
    int top_ = 0;
    int first_band_ = 0;
    std::vector<std::uint16_t> hidden_;
    std::vector<Rows> rows_;
    std::size_t count_ = 0;
};

}  // namespace tethys::detail
