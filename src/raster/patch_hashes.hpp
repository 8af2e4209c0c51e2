#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "raster/fingerprint.hpp"

namespace tethys::detail {

/// Divides the frame into square patches, and keeps a hash of the commands that drew each. A patch whose hash
/// is the same in the next frame already shows the right pixels.
class PatchHashes {
public:
    static constexpr int side = 32;

    void resize(Size frame) {
        columns_ = (frame.width + side - 1) / side;
        hashes_.assign(columns_ * ((frame.height + side - 1) / side), 0);
        previous_ = hashes_;
    }

    void begin_frame(Pixel background) {
        std::swap(hashes_, previous_);
        std::ranges::fill(hashes_, fold(1, background));
    }

    /// For each command in drawing order, with the pixels that it may change.
    [[gnu::always_inline]] void add(const PixelRect& area, std::uint64_t fingerprint) {
        const std::size_t left = patch_of(area.x);
        const std::size_t right = patch_of(area.right() - 1);
        std::uint64_t* const top = &hashes_[patch_of(area.y) * columns_];
        std::uint64_t* const bottom = &hashes_[patch_of(area.bottom() - 1) * columns_];
        if (std::max(area.width, area.height) <= side + 1) {
            // Some of these are mostly the same patch. A branch on that would often be mispredicted.
            const std::array before{top[left], top[right], bottom[left], bottom[right]};
            top[left] = fold(before[0], fingerprint);
            top[right] = fold(before[1], fingerprint);
            bottom[left] = fold(before[2], fingerprint);
            bottom[right] = fold(before[3], fingerprint);
            return;
        }
        for (std::uint64_t* row = top; row <= bottom; row += columns_) {
            for (std::size_t column = left; column <= right; ++column) {
                row[column] = fold(row[column], fingerprint);
            }
        }
    }

    /// For the patch of that pixel.
    bool has_changed(int x, int y) const {
        const std::size_t patch = patch_of(y) * columns_ + patch_of(x);
        return hashes_[patch] != previous_[patch];
    }

private:
    static std::size_t patch_of(int pixel) { return static_cast<unsigned>(pixel) / side; }

    std::size_t columns_ = 0;
    std::vector<std::uint64_t> hashes_;
    std::vector<std::uint64_t> previous_;
};

}  // namespace tethys::detail
