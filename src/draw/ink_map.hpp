#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <tethys/draw/bitmap.hpp>
#include <tethys/draw/image.hpp>

namespace tethys::detail {

/// Two bits for each texel of a flipped picture: whether it draws anything, and whether it is solid.
///
/// A word holds 16 texels of a row, and the next word the 16 below them. So one vector holds a band of a
/// sprite from top to bottom.
class InkMap {
public:
    static constexpr int band_width = 16;
    /// A vector of words may reach this far beyond the last row.
    static constexpr int spare_rows = 32;

    struct Band {
        const std::uint16_t* ink;
        const std::uint16_t* solid;
    };

    /// `flip.diagonal` is not looked at: `pixels` must be transposed already.
    InkMap(const Bitmap& pixels, Flip flip);

    /// From row `y` down. There is an empty band on either side of the picture.
    Band band(int number, int y) const {
        const std::uint16_t* const ink = words_.data() + place_of(number, y);
        return {ink, ink + height_};
    }

private:
    std::ptrdiff_t place_of(int band, int y) const { return std::ptrdiff_t{band + 1} * 2 * height_ + y; }

    int height_ = 0;
    std::vector<std::uint16_t> words_;
};

}  // namespace tethys::detail
