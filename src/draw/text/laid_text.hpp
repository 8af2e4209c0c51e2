#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <tethys/draw/text.hpp>

#include "draw/text/markup.hpp"
#include "draw/text/typeface.hpp"

namespace tethys::detail {

struct Glyph {
    /// How a line may end here.
    enum Break : std::uint8_t {
        never,
        between_clusters,
        /// In a script such as Thai, where only a dictionary could tell whether a word ends.
        maybe_between_words,
        between_words
    };

    std::uint32_t id;
    /// The bytes of its cluster.
    std::uint32_t begin;
    std::uint32_t end;
    float advance;
    /// From the pen until its line is laid, and then from the text's corner.
    Vec2 position;
    std::uint16_t span;
    std::uint8_t typeface;
    /// Odd where text runs from right to left.
    std::uint8_t level;
    Break break_before;
    bool blank;
};

struct TextLine {
    /// Its glyphs, which are in order from left to right.
    std::size_t first;
    std::size_t count;
    /// The byte at which it starts.
    std::uint32_t begin;
    float width;
    bool right_to_left;
    bool ends_paragraph;

    float left = 0.0F;
    float baseline = 0.0F;
    /// How far it reaches above and below that.
    float ascent = 0.0F;
    float descent = 0.0F;
};

/// The inside of a text layout.
struct LaidText : Markup {
    struct UsedTypeface {
        Resource<Typeface> handle;
        /// As it was when the text was laid out.
        std::shared_ptr<const Typeface> typeface;
    };

    /// The text with its tags. It is empty unless the style has markup.
    std::string source;
    TextStyle style;
    /// What all sizes are multiplied by, so that the text fits the style's height.
    float shrink = 1.0F;
    /// Those of the style's font, and then those of each of `fonts`.
    std::vector<UsedTypeface> typefaces;
    /// Where each of those fonts starts among them, and then their number.
    std::vector<std::uint8_t> font_starts;
    std::vector<Glyph> glyphs;
    std::vector<TextLine> lines;
    /// Both are bytes, in order. A word starts where a line may.
    std::vector<std::uint32_t> cluster_ends;
    std::vector<std::uint32_t> word_starts;
    /// Where a character ends inside a cluster, as the f of a ligature does.
    std::vector<std::uint32_t> inner_character_ends;
    Vec2 size;
    /// A word was too long for a line.
    bool splits_a_word = false;

    const Typeface& typeface(std::size_t index) const { return *typefaces[index].typeface; }
    const Typeface& main_typeface_of(const TextSpan& span) const { return typeface(font_starts[span.font]); }
    float size_of(const TextSpan& span) const { return span.size * shrink; }
    std::span<const Glyph> glyphs_of(const TextLine& line) const {
        return std::span(glyphs).subspan(line.first, line.count);
    }

    /// Where a span's picture lies, from the pen. It keeps its size unless it is higher than the span's line.
    Rect area_of_picture(const TextSpan& span) const;
    /// The part of its line that a glyph takes.
    static Rect area_of(const Glyph& glyph, const TextLine& line) {
        return {glyph.position.x, line.baseline - line.ascent, glyph.advance, line.ascent + line.descent};
    }

    /// True if one of its fonts has been reloaded.
    bool outdated() const {
        return std::ranges::any_of(
            typefaces, [](const UsedTypeface& one) { return &*one.handle != one.typeface.get(); });
    }
};

}  // namespace tethys::detail
