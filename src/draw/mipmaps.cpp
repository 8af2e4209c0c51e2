#include "draw/mipmaps.hpp"

#include <bit>

#include <tethys/draw/canvas.hpp>

namespace tethys::detail {
namespace {

constexpr int most_halvings = std::bit_width(unsigned{Bitmap::max_side}) - 1;

Pixel mean_of(const Bitmap& pixels, const PixelRect& area) {
    std::array<std::uint64_t, 4> sums{};
    for (int y = area.y; y < area.bottom(); ++y) {
        // Two channels to a word.
        std::uint64_t blue_red = 0;
        std::uint64_t green_alpha = 0;
        for (const std::uint64_t pixel : pixels.row(y).subspan(area.x, area.width)) {
            blue_red += (pixel | pixel << 16U) & 0xFF'0000'00FFU;
            green_alpha += (pixel >> 8U | pixel << 8U) & 0xFF'0000'00FFU;
        }
        sums[0] += blue_red & 0xFFFF'FFFFU;
        sums[1] += green_alpha & 0xFFFF'FFFFU;
        sums[2] += blue_red >> 32U;
        sums[3] += green_alpha >> 32U;
    }
    const auto count = static_cast<std::uint64_t>(area.width) * area.height;
    const bool by_shift = std::has_single_bit(count);
    Pixel mean = 0;
    for (unsigned shift = 0; const std::uint64_t sum : sums) {
        const std::uint64_t rounded = sum + count / 2;
        mean |= static_cast<Pixel>(by_shift ? rounded >> std::countr_zero(count) : rounded / count) << shift;
        shift += 8;
    }
    return mean;
}

/// A render target has no pixels yet, so its copy is a drawing too. Smooth sampling halves it exactly.
Image halve_drawing(Image image, Size halvings) {
    for (; halvings != Size{} && ImageAccess::texture(image)->depth() < Image::max_depth - 1;
         halvings = {std::max(halvings.width - 1, 0), std::max(halvings.height - 1, 0)}) {
        const Vec2 size = image.size().to_vec2();
        Canvas canvas(halved(image.size(), {std::min(halvings.width, 1), std::min(halvings.height, 1)}));
        const Vec2 smaller = canvas.size().to_vec2();
        canvas.draw_image(
            image, {.scale = {smaller.x / size.x, smaller.y / size.y}, .sampling = Sampling::bilinear});
        image = Image(canvas.finish());
    }
    return image;
}

}  // namespace

int nearest_halvings(float scale) {
    constexpr float root_of_a_half = 0.7071F;
    int halvings = 0;
    for (; scale < root_of_a_half && halvings < most_halvings; scale *= 2.0F) {
        ++halvings;
    }
    return halvings;
}

Size halved(Size size, Size halvings) {
    return {((size.width - 1) >> halvings.width) + 1, ((size.height - 1) >> halvings.height) + 1};
}

void shrink(const Bitmap& from, const PixelRect& source, Bitmap& to, const PixelRect& target) {
    const auto edge = [](int index, int length, int parts) {
        return (2 * index * length + parts) / (2 * parts);
    };
    for (int y = 0; y < target.height; ++y) {
        const int top = source.y + edge(y, source.height, target.height);
        const int bottom = source.y + edge(y + 1, source.height, target.height);
        for (int x = 0, left = source.x; x < target.width; ++x) {
            const int right = source.x + edge(x + 1, source.width, target.width);
            to.row(target.y + y)[target.x + x] =
                mean_of(from, PixelRect::from_edges(std::exchange(left, right), top, right, bottom));
        }
    }
}

Image mipmap_of(const Image& image, Size halvings) {
    const auto [texture, area, opacity] = ImageAccess::region(image);
    const Size size = halved(image.size(), halvings);
    if (size == image.size()) {
        return image;
    }
    Texture::Mipmaps& known = texture->mipmaps();
    const std::scoped_lock lock(known.mutex);
    // A region that moves makes new ones without end.
    constexpr std::size_t least_each = 1024;
    if (known.bytes > 2 * texture->memory_bytes() + 64 * least_each) {
        known.copies.clear();
        known.bytes = 0;
    }
    Texture::Mipmaps::Copy& copy =
        known.copies[{area.x, area.y, area.width, area.height, size.width, size.height}];
    if (copy.pixels) {
        return copy.pixels;
    }
    if (std::shared_ptr<const Texture> drawing = copy.drawing.lock()) {
        return ImageAccess::of(std::move(drawing));
    }
    known.bytes += least_each + sizeof(Pixel) * size.width * size.height;
    if (texture->drawing()) {
        Image drawn = halve_drawing(image, halvings);
        copy.drawing = drawn == image ? nullptr : ImageAccess::texture(drawn).snapshot();
        return drawn;
    }
    Bitmap pixels(size);
    shrink(texture->pixels(), area, pixels, pixels.bounds());
    return copy.pixels = Image(std::move(pixels));
}

}  // namespace tethys::detail
