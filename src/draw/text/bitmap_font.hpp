#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>

#include <tethys/assets/mounts.hpp>

#include "draw/text/color_glyphs.hpp"

namespace tethys::detail {

/// A font in AngelCode's BMFont format. Lengths are in its own pixels.
struct BitmapFont {
    struct Character {
        int page = 0;
        PixelRect area{};
        /// From the pen, at the top of the line.
        Vec2 offset{};
        float advance = 0.0F;
    };

    /// The size of text at which it is drawn unscaled.
    float size = 0.0F;
    float line_height = 0.0F;
    /// From the top of a line to its baseline.
    float base = 0.0F;
    std::map<int, Bitmap> pages;
    std::unordered_map<std::uint32_t, Character> glyphs;
    std::map<std::pair<std::uint32_t, std::uint32_t>, float> kernings;

    float advance_of(std::uint32_t character) const {
        const auto found = glyphs.find(character);
        return found == glyphs.end() ? 0.0F : found->second.advance;
    }

    float kerning_of(std::uint32_t first, std::uint32_t second) const {
        const auto found = kernings.find({first, second});
        return found == kernings.end() ? 0.0F : found->second;
    }

    GlyphPicture draw(const GlyphKey& key) const {
        const auto found = glyphs.find(key.glyph);
        if (found == glyphs.end() || found->second.area.empty()) {
            return {};
        }
        const Character& own = found->second;
        return scale_glyph(pages.at(own.page), own.area, own.offset - Vec2{0.0F, base}, size, key);
    }
};

/// Reads its text, XML or binary encoding, and its pages. `file` is for messages, and `path` is where the
/// mounts have it.
BitmapFont read_bitmap_font(std::string_view bytes, const std::string& file, const Mounts& mounts,
                            const std::string& path);

}  // namespace tethys::detail
