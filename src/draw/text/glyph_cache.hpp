#pragma once

#include <deque>
#include <unordered_map>
#include <vector>

#include <tethys/draw/image.hpp>

#include "draw/shelf_packer.hpp"
#include "draw/text/typeface.hpp"

namespace tethys::detail {

/// Glyphs that have been drawn before, side by side on small pages.
///
/// What a display list holds never changes, so a page that gains glyphs is published as a new picture.
class GlyphCache {
public:
    struct Entry {
        GlyphKey key{};
        /// Empty for a space. It shows nothing until `publish` has been called.
        Image image{};
        Vec2 corner{};
        bool has_color = false;
    };

    /// Forgets all if it has grown too large. Entries last until this is next called.
    void trim();

    const Entry& find(const Typeface& typeface, const GlyphKey& key) {
        const Entry*& recent = recent_[Hash{}(key) % recent_.size()];
        if (!recent || recent->key != key) {
            recent = &find_or_draw(typeface, key);
        }
        return *recent;
    }

    void publish();

private:
    static constexpr int page_side = 256;
    static constexpr int most_pixels = 4 << 20;

    struct Hash {
        std::size_t operator()(const GlyphKey& key) const {
            const std::uint64_t look = key.typeface << 40U ^ key.size << 12U ^ key.outline << 3U ^ key.flags;
            return key.glyph * 4 + key.shift / 16 + (look * 0x9E37'79B9'7F4A'7C15U >> 40U);
        }
    };

    struct Page {
        Bitmap pixels{{page_side, page_side}};
        ShelfPacker packer{page_side};
        Image image{Bitmap()};
        bool changed = false;
    };

    const Entry& find_or_draw(const Typeface& typeface, const GlyphKey& key);
    Image store(Bitmap pixels);

    std::unordered_map<GlyphKey, Entry, Hash> entries_;
    std::vector<const Entry*> recent_ = std::vector<const Entry*>(2048);
    std::deque<Page> pages_;
    std::int64_t pixel_count_ = 0;
};

}  // namespace tethys::detail
