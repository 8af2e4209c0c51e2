#include "draw/text/glyph_cache.hpp"

#include <algorithm>

#include "draw/texture.hpp"

namespace tethys::detail {

void GlyphCache::trim() {
    if (pixel_count_ > most_pixels) {
        *this = {};
    }
}

const GlyphCache::Entry& GlyphCache::find_or_draw(const Typeface& typeface, const GlyphKey& key) {
    if (const auto found = entries_.find(key); found != entries_.end()) {
        return found->second;
    }
    GlyphPicture picture = typeface.draw(key);
    const Size size = picture.pixels.size();
    // An entry costs memory too, even with no pixels.
    pixel_count_ += size.width * size.height + 32;
    return entries_[key] = {key, size == Size{} ? Image() : store(std::move(picture.pixels)), picture.corner,
                            picture.has_color};
}

Image GlyphCache::store(Bitmap pixels) {
    const Size size = pixels.size();
    if (2 * std::max(size.width, size.height) > page_side) {
        return Image(std::move(pixels));
    }
    const std::optional<PixelRect> area = pages_.empty() ? std::nullopt : pages_.back().packer.add(size);
    if (!area) {
        pages_.emplace_back();
        return store(std::move(pixels));
    }
    Page& page = pages_.back();
    for (int y = 0; y < size.height; ++y) {
        std::ranges::copy(pixels.row(y), &page.pixels.row(area->y + y)[area->x]);
    }
    page.changed = true;
    return ImageAccess::part(page.image, *area);
}

void GlyphCache::publish() {
    for (auto page = pages_.rbegin(); page != pages_.rend() && page->changed; ++page) {
        page->image.replace(page->pixels);
        page->changed = false;
    }
}

}  // namespace tethys::detail
