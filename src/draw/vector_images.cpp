#include "draw/vector_images.hpp"

#include <algorithm>
#include <cmath>

#include "draw/picture_bitmaps.hpp"

namespace tethys::detail {
namespace {

/// Up to the next of four steps in each doubling, so that a zoom draws it only now and then. Small whole
/// numbers are among them.
float stepped_scale(float scale) {
    int exponent = 0;
    const float fraction = std::frexp(scale, &exponent);
    return std::ldexp(std::ceil(fraction * 8.0F - 0.001F) / 8.0F, exponent);
}

Image drawn_at(const Texture& texture, const PixelRect& area, float scale, Size size) {
    constexpr std::size_t most_bytes = std::size_t{96} << 20U;
    Texture::Mipmaps& known = texture.mipmaps();
    const std::scoped_lock lock(known.mutex);
    if (known.drawn_bytes > most_bytes) {
        std::erase_if(known.drawn, [](const auto& entry) { return !entry.second.second; });
        std::ranges::for_each(known.drawn, [](auto& entry) { entry.second.second = false; });
        known.drawn_bytes = 0;
    }
    auto& [drawn, is_used] = known.drawn[{area.x, area.y, area.width, area.height, size.width, size.height}];
    is_used = true;
    if (!drawn) {
        drawn = Image(bitmap_of(texture.shapes()->draw(area, scale, size)));
        known.drawn_bytes += 1024 + sizeof(Pixel) * size.width * size.height;
    }
    return drawn;
}

}  // namespace

std::optional<PlacedImage> at_its_scale(const Image& image, const ImagePlacement& placement,
                                        const Transform& transform) {
    constexpr float longest_side = 4096.0F;
    const auto [texture, area, opacity] = ImageAccess::region(image);
    const float own = std::max(area.size().x, area.size().y);
    const float wanted = std::max(std::abs(placement.scale.x), std::abs(placement.scale.y)) *
                         std::max(transform.x_axis.length(), transform.y_axis.length());
    const float largest = std::clamp(longest_side / own, 1.0F, texture->shapes()->largest_scale());
    // Written so that a scale which is no number fails too.
    if (const bool is_scaled = wanted > 0.0F && std::abs(wanted - 1.0F) > 0.001F; !is_scaled) {
        return std::nullopt;
    }
    const float scale = std::min(stepped_scale(std::clamp(wanted, 1.0F / own, largest)), largest);
    const Vec2 exact = area.size() * scale;
    const Size size{static_cast<int>(std::ceil(exact.x)), static_cast<int>(std::ceil(exact.y))};

    PlacedImage placed{drawn_at(*texture, area, scale, size), placement};
    const Vec2 shrinking{area.size().x / size.to_vec2().x, area.size().y / size.to_vec2().y};
    placed.placement.scale =
        placement.scale * (placement.flip.diagonal ? Vec2{shrinking.y, shrinking.x} : shrinking);
    const bool fits = scale == wanted && size.to_vec2() == exact && placement.rotation == Angle{} &&
                      std::abs(placement.scale.x) == std::abs(placement.scale.y);
    placed.placement.sampling = fits ? placement.sampling : Sampling::bilinear;
    return placed;
}

}  // namespace tethys::detail
