#include "draw/ink_map.hpp"

#include <algorithm>

namespace tethys::detail {

InkMap::InkMap(const Bitmap& pixels, Flip flip) : height_(pixels.size().height) {
    const int width = pixels.size().width;
    const int bands = (width + band_width - 1) / band_width;
    words_.resize(place_of(bands + 1, spare_rows));
    for (int y = 0; y < height_; ++y) {
        const std::span<const Pixel> row = pixels.row(flip.vertical ? height_ - 1 - y : y);
        for (int band = 0; band < bands; ++band) {
            unsigned ink = 0;
            unsigned solid = 0;
            for (int x = std::min(width, (band + 1) * band_width) - 1; x >= band * band_width; --x) {
                const Pixel texel = row[flip.horizontal ? width - 1 - x : x];
                ink = 2 * ink + (texel != 0 ? 1 : 0);
                solid = 2 * solid + (texel >> 24U == 255U ? 1 : 0);
            }
            words_[place_of(band, y)] = static_cast<std::uint16_t>(ink);
            words_[place_of(band, y) + height_] = static_cast<std::uint16_t>(solid);
        }
    }
}

}  // namespace tethys::detail
