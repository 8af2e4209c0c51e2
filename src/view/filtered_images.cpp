#include "view/filtered_images.hpp"

#include <cmath>

#include <tethys/draw/canvas.hpp>

#include "draw/packed_frames.hpp"
#include "draw/sheet_filters.hpp"

namespace tethys::detail {
namespace {

std::size_t bytes_of(const Image& image) {
    constexpr std::size_t least = 1024;
    return least + sizeof(Pixel) * image.size().width * image.size().height;
}

bool is_drawing(const Image& image) {
    return image && packing_of(image) == nullptr && ImageAccess::texture(image)->drawing() != nullptr;
}

}  // namespace

int FilteredImages::margin_for(const Filters& filters) {
    const auto outline = static_cast<int>(std::ceil(filters.outline ? filters.outline->width : 0.0F));
    const auto reach = [](float radius) { return radius > 0.0F ? Blur::of(radius).reach() : 0; };
    return outline + reach(filters.blur) + reach(filters.bloom ? filters.bloom->radius : 0.0F);
}

void FilteredImages::add_image(const Image& image, StateHash& key) {
    const auto [texture, area, opacity] = ImageAccess::region(image);
    key.add(texture ? texture->version() : 0);
    key.add(area.position());
    key.add(area.size());
}

FilteredImages::Result FilteredImages::make(const Image& image, const Filters& filters) {
    const int room = (Bitmap::max_side - std::max(image.size().width, image.size().height)) / 2;
    const int margin = std::min(margin_for(filters), room);
    Canvas canvas({image.size().width + 2 * margin, image.size().height + 2 * margin});
    canvas.translate(Size{margin, margin}.to_vec2());
    {
        const auto group = canvas.group({.filters = filters});
        canvas.draw_image(image, Vec2{});
    }
    Result made{{}, margin};
    // What is made from a render target is one too, as that may need the GPU.
    if (is_drawing(image) || (filters.mask && is_drawing(filters.mask->image))) {
        made.image = Image(canvas.finish());
    } else {
        CpuRenderer& renderer = renderer_ ? *renderer_ : renderer_.emplace(1);
        renderer.render(canvas.finish());
        made.image = Image(renderer.pixels());
    }
    bytes_ += bytes_of(made.image);
    return made;
}

std::uint64_t FilteredImages::forget_earlier_versions(const Image& image) {
    const Texture& texture = *ImageAccess::texture(image);
    if (!texture.edits().empty()) {
        std::erase_if(entries_, [&](const auto& entry) {
            const bool goes = !texture.edits_since(entry.second.made_from).empty();
            bytes_ -= goes ? bytes_of(entry.second.result.image) : 0;
            return goes;
        });
    }
    return texture.version();
}

void FilteredImages::next_view() {
    constexpr std::uint64_t long_ago = 512;
    constexpr std::uint64_t just_now = 8;
    constexpr std::size_t spare_bytes = std::size_t{16} << 20U;
    const bool is_large = bytes_ > 2 * bytes_kept_ + spare_bytes;
    if (++views_ % long_ago != 0 && !is_large) {
        return;
    }
    bytes_ = 0;
    std::erase_if(entries_, [&](const auto& entry) {
        const bool goes = entry.second.used_in + (is_large ? just_now : long_ago) < views_;
        bytes_ += goes ? 0 : bytes_of(entry.second.result.image);
        return goes;
    });
    bytes_kept_ = bytes_;
}

}  // namespace tethys::detail
