#pragma once

#include <optional>
#include <vector>

#include <tethys/core/geometry.hpp>

namespace tethys::detail {

/// Finds room for rectangles in a square, side by side on shelves of about their height.
class ShelfPacker {
public:
    explicit ShelfPacker(int side) : side_(side) {}

    std::optional<PixelRect> add(Size size) {
        for (PixelRect& shelf : shelves_) {
            if (size.width <= shelf.width && size.height <= shelf.height &&
                2 * shelf.height <= 3 * size.height + 4) {
                shelf.width -= size.width;
                return PixelRect{side_ - shelf.width - size.width, shelf.y, size.width, size.height};
            }
        }
        const int top = shelves_.empty() ? 0 : shelves_.back().bottom();
        if (size.width > side_ || top + size.height > side_) {
            return std::nullopt;
        }
        shelves_.push_back({0, top, side_ - size.width, size.height});
        return PixelRect{0, top, size.width, size.height};
    }

private:
    int side_;
    /// The width of each is what is still free, at its right end.
    std::vector<PixelRect> shelves_;
};

}  // namespace tethys::detail
