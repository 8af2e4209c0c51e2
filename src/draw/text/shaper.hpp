#pragma once

#include <span>
#include <vector>

#include <hb.h>

#include "draw/text/laid_text.hpp"

namespace tethys::detail {

/// Turns text into glyphs, a paragraph at a time. It keeps its memory from one text to the next.
class Shaper {
public:
    struct Paragraph {
        /// In the order of the text.
        std::span<Glyph> glyphs;
        /// The byte at which it starts.
        std::uint32_t begin;
        bool right_to_left;
    };

    /// `laid` has its text, style and typefaces. Shaping adds its cluster ends.
    void begin(LaidText& laid);

    /// A text has one more paragraph than line ends.
    bool has_more() const { return next_ <= characters_.size(); }
    Paragraph shape_next();

private:
    /// A run of characters in which these are the same is shaped as one.
    struct Item {
        hb_script_t script;
        std::uint8_t typeface;
        std::uint8_t level;
        std::uint16_t picture;
        float size;
        /// It flips where a run must end although nothing else changes.
        bool alternates;

        bool operator==(const Item&) const = default;
    };

    bool find_levels(std::span<const std::uint32_t> characters);
    void find_breaks(std::span<const std::uint32_t> characters);
    bool starts_grapheme(std::size_t index) const;
    void find_items(std::span<const std::uint32_t> characters);
    std::uint8_t typeface_for(std::uint32_t character, std::uint8_t preferred, std::uint8_t font) const;
    std::uint8_t choose_typeface(std::span<const std::uint32_t> characters, std::size_t index,
                                 std::uint8_t font) const;
    void shape_run(std::span<const std::uint32_t> paragraph, std::size_t first, std::size_t count);
    void shape_outlines(std::span<const std::uint32_t> paragraph, std::size_t first, std::size_t count);
    void add_glyph(std::uint32_t id, std::size_t character, float advance, Vec2 offset);
    void close_clusters(std::size_t paragraph_end);

    LaidText* laid_ = nullptr;
    std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer_{hb_buffer_create(), hb_buffer_destroy};
    std::vector<std::uint32_t> characters_;
    /// The byte at which each character starts, and then the size of the text.
    std::vector<std::uint32_t> offsets_;
    /// The first character of the next paragraph, and the span in which the last one has ended.
    std::size_t next_ = 0;
    std::size_t span_ = 0;

    // For each character of the paragraph. The breaks are those after it.
    std::vector<std::uint8_t> levels_;
    std::vector<char> line_breaks_;
    std::vector<char> grapheme_breaks_;
    std::vector<std::uint16_t> spans_;
    std::vector<Item> items_;

    std::vector<Glyph> glyphs_;
};

}  // namespace tethys::detail
