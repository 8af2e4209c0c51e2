#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/assets/resource.hpp>
#include <tethys/draw/bitmap.hpp>
#include <tethys/draw/font.hpp>

struct hb_font_t;

namespace tethys::detail {

struct BitmapFont;

/// All that decides a glyph's pixels. Lengths are in 64ths of a pixel.
struct GlyphKey {
    enum Flag : std::uint8_t { bold = 1, italic = 2, crisp = 4 };

    std::uint64_t typeface;
    std::uint32_t glyph;
    std::int32_t size;
    std::int32_t outline;
    /// How far right of a whole pixel its origin is.
    std::uint8_t shift;
    std::uint8_t flags;

    bool operator==(const GlyphKey&) const = default;
};

/// Pixels with a clear border, and their corner as seen from the glyph's origin.
struct GlyphPicture {
    Bitmap pixels;
    Vec2 corner;
    /// It is not to take the colour of the text.
    bool has_color = false;
};

/// One font file. It never changes, and any thread may use it.
class Typeface {
public:
    /// In ems, with y pointing down.
    struct Metrics {
        float ascent;
        float descent;
        float gap;
        float underline;
        float rule_thickness;
    };

    /// Bold adds this much of an em to a glyph's width.
    static constexpr float bold_growth = 1.0F / 24.0F;

    /// `file` names it in errors.
    Typeface(std::string_view bytes, const std::string& file);
    explicit Typeface(BitmapFont font);

    static const Resource<Typeface>& built_in();

    std::uint64_t version() const { return version_; }
    const Metrics& metrics() const { return metrics_; }
    bool has(char32_t character) const;

    /// Whether it has glyphs in colour, as a font of emoji does.
    bool has_color() const { return has_color_; }

    /// Null unless it is one. Such a font has no shaper, and its glyphs have the numbers of their characters.
    const BitmapFont* bitmap_font() const { return bitmap_font_.get(); }

    /// It measures in the font's own units, of which an em has `units`.
    hb_font_t* shaper() const;
    float units() const { return units_; }

    GlyphPicture draw(const GlyphKey& key) const;

private:
    struct Libraries;

    void open_outlines(bool is_built_in, bool known_to_be_intact);
    GlyphPicture draw_outline(const GlyphKey& key) const;

    std::shared_ptr<Libraries> libraries_;
    std::shared_ptr<const BitmapFont> bitmap_font_;
    bool has_color_ = false;
    std::uint64_t version_;
    Metrics metrics_{};
    float units_ = 1.0F;
};

struct FontChain {
    std::vector<Resource<Typeface>> typefaces;
    /// Their files, for saves. That of the built-in one is empty.
    std::vector<std::string> paths{};
};

struct FontAccess {
    static std::weak_ptr<const void> identity(const Font& font) { return font.chain_; }

    static std::vector<std::string> paths(const Font& font) {
        return font.chain_ ? font.chain_->paths : std::vector<std::string>();
    }

    /// Calls `take` with each typeface of `font` in turn, the built-in one last.
    template <class Take>
    static void for_each_typeface(const Font& font, const Take& take) {
        for (std::size_t index = 0; font.chain_ && index < font.chain_->typefaces.size(); ++index) {
            take(font.chain_->typefaces[index]);
        }
        take(Typeface::built_in());
    }
};

}  // namespace tethys::detail
