#include <algorithm>
#include <new>
#include <utility>

#include <fmt/core.h>

#include <tethys/core/error.hpp>
#include <tethys/draw/bitmap.hpp>

#include "core/checks.hpp"
#include "pictures/picture_limits.hpp"

namespace tethys {
namespace {

constexpr std::size_t cache_line = 64;

/// Aligned by hand, with the start of the block kept just before the pixels. glibc does not reuse an aligned
/// block for the next of that size, so a picture in each frame would grow the heap without end.
Pixel* allocate_pixels(std::size_t count) {
    void* const block = ::operator new(count * sizeof(Pixel) + cache_line);
    const std::size_t skipped = cache_line - reinterpret_cast<std::uintptr_t>(block) % cache_line;
    void* const pixels = static_cast<char*>(block) + skipped;
    static_cast<void**>(pixels)[-1] = block;
    return static_cast<Pixel*>(pixels);
}

void require_inside(Size size, int x, int y) {
    detail::require_in_range(x, 0, size.width - 1, "a pixel's x");
    detail::require_in_range(y, 0, size.height - 1, "a pixel's y");
}

}  // namespace

static_assert(Bitmap::max_side == detail::max_picture_side &&
              Bitmap::max_pixels == detail::max_picture_pixels);

Bitmap::Bitmap(Size size, Color color) : size_(size) {
    if (const auto problem = detail::bitmap_size_problem(size.width, size.height)) {
        throw Error(ErrorCode::limit_exceeded, "a picture would be " + *problem);
    }
    const auto count = static_cast<std::size_t>(padding + stride() * (size.height + 1));
    storage_.reset(allocate_pixels(count));
    std::uninitialized_fill_n(storage_.get(), count, color.to_pixel());
}

Bitmap::Bitmap(const Bitmap& other) : Bitmap(other.size_) {
    for (int y = 0; y < size_.height; ++y) {
        std::ranges::copy(other.row(y), row_start(y));
    }
}

Bitmap::Bitmap(Bitmap&& other) noexcept
    : size_(std::exchange(other.size_, {})), storage_(std::move(other.storage_)) {}

Bitmap& Bitmap::operator=(Bitmap other) noexcept {
    std::swap(size_, other.size_);
    std::swap(storage_, other.storage_);
    return *this;
}

Color Bitmap::get(int x, int y) const {
    require_inside(size_, x, y);
    return Color::from_pixel(row(y)[x]);
}

void Bitmap::set(int x, int y, Color color) {
    require_inside(size_, x, y);
    row(y)[x] = color.to_pixel();
}

void Bitmap::erase_color(Color key) {
    for (int y = 0; y < size_.height; ++y) {
        std::ranges::replace(row(y), key.to_pixel(), Pixel{0});
    }
}

bool Bitmap::operator==(const Bitmap& other) const {
    bool same = size_ == other.size_;
    for (int y = 0; same && y < size_.height; ++y) {
        same = std::ranges::equal(row(y), other.row(y));
    }
    return same;
}

void Bitmap::Free::operator()(Pixel* pixels) const noexcept {
    ::operator delete(reinterpret_cast<void**>(pixels)[-1]);
}

}  // namespace tethys
