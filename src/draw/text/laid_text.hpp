#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <tethys/draw/text.hpp>

#include "draw/text/typeface.hpp"

namespace tethys::detail {

struct Glyph {
    /// How a line may end here.
    enum Break : std::uint8_t { never, between_clusters, between_words };

    std::uint32_t id;
    /// The bytes of its cluster.
    std::uint32_t begin;
    std::uint32_t end;
    float advance;
    /// From the pen until its line is laid, and then from the text's corner.
    Vec2 position;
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
    float width;
    float baseline;
    bool right_to_left;
    bool ends_paragraph;
};

/// The inside of a text layout.
struct LaidText {
    std::string text;
    TextStyle style;
    /// The font's, as they were.
    std::vector<std::shared_ptr<const Typeface>> typefaces;
    std::vector<Glyph> glyphs;
    std::vector<TextLine> lines;
    /// Both are bytes, in order. A word starts where a line may.
    std::vector<std::uint32_t> cluster_ends;
    std::vector<std::uint32_t> word_starts;
    Vec2 size;

    /// True if one of its fonts has been reloaded.
    bool outdated() const {
        bool differs = false;
        auto known = typefaces.begin();
        FontAccess::for_each_typeface(style.font, [&](const Resource<Typeface>& now) {
            differs = &*now != (known++)->get() || differs;
        });
        return differs;
    }
};

}  // namespace tethys::detail
