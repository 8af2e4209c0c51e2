#include "draw/texture.hpp"

#include <atomic>
#include <functional>
#include <numeric>

namespace tethys::detail {

std::uint64_t new_version() {
    // Shared by all engines because images are; it tells contents apart and affects nothing else.
    static std::atomic<std::uint64_t> last = 0;
    return last.fetch_add(1, std::memory_order_relaxed) + 1;
}

Texture::Texture(Bitmap pixels) : pixels_(std::move(pixels)) { opaque_ = opaque(pixels_.bounds()); }

bool Texture::opaque(const PixelRect& area) const {
    for (int y = area.y; !opaque_ && y < area.bottom(); ++y) {
        const auto row = pixels_.row(y).subspan(area.x, area.width);
        if (std::accumulate(row.begin(), row.end(), ~Pixel{0}, std::bit_and<>()) >> 24U != 255U) {
            return false;
        }
    }
    return true;
}

const Bitmap& Texture::transposed() const {
    std::call_once(transposed_->made, [this] {
        const Size size = pixels_.size();
        Bitmap swapped({size.height, size.width});
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                swapped.row(x)[y] = pixels_.row(y)[x];
            }
        }
        transposed_->pixels = std::move(swapped);
    });
    return transposed_->pixels;
}

}  // namespace tethys::detail
