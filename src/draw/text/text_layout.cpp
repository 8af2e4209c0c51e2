#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/checks.hpp"
#include "core/per_thread.hpp"
#include "draw/text/shaper.hpp"

namespace tethys {
namespace {

using namespace detail;

void check_text(std::string_view text, const TextStyle& style) {
    if (text.size() > TextLayout::max_bytes) {
        throw Error(ErrorCode::limit_exceeded, fmt::format("a text has {} bytes, and the limit is {}",
                                                           text.size(), TextLayout::max_bytes));
    }
    require_in_range(style.size, 1.0F, 1024.0F, "the size of text");
    require_in_range(style.width, 0.0F, 1e9F, "the width of text");
    require_in_range(style.line_spacing, 0.0F, 100.0F, "the line spacing of text");
    require_in_range(style.outline_width, 0.0F, style.size, "the width of text's outline");
    require_finite(style.shadow_offset, "the offset of text's shadow");
}

/// How many glyphs go on the next line: whole words if one fits, and never less than one cluster.
std::size_t count_that_fit(std::span<const Glyph> glyphs, float width) {
    // Text that was measured must fit its own width, however the sum was rounded.
    const float room = width * 1.00001F;
    std::size_t words = 0;
    std::size_t clusters = 0;
    float pen = 0.0F;
    for (std::size_t index = 0; index < glyphs.size(); ++index) {
        const Glyph& glyph = glyphs[index];
        words = glyph.break_before == Glyph::between_words ? index : words;
        clusters = glyph.break_before != Glyph::never ? index : clusters;
        pen += glyph.advance;
        if (pen > room && !glyph.blank && clusters > 0) {
            return words > 0 ? words : clusters;
        }
    }
    return glyphs.size();
}

/// From the order of the text to that on the page, by rule L2 of Unicode's bidirectional algorithm.
void reorder(std::span<Glyph> line) {
    const int highest = line.empty() ? 0 : std::ranges::max(line, {}, &Glyph::level).level;
    for (int level = highest; level > 0; --level) {
        const auto reversed = [level](const Glyph& glyph) { return glyph.level >= level; };
        for (auto first = line.begin(); first != line.end();) {
            first = std::find_if(first, line.end(), reversed);
            const auto last = std::find_if_not(first, line.end(), reversed);
            std::reverse(std::exchange(first, last), last);
        }
    }
}

void add_line(std::span<Glyph> glyphs, bool right_to_left, bool ends_paragraph, LaidText& laid) {
    while (!glyphs.empty() && glyphs.back().blank) {
        // Spaces hang beyond a wrapped line. Those that were typed at the end of a paragraph count.
        if (ends_paragraph && (laid.style.width == 0.0F || !laid.style.wrap)) {
            break;
        }
        glyphs = glyphs.first(glyphs.size() - 1);
    }
    float width = 0.0F;
    for (const Glyph& glyph : glyphs) {
        width += glyph.advance;
    }
    reorder(glyphs);
    laid.lines.push_back({laid.glyphs.size(), glyphs.size(), width, 0.0F, right_to_left, ends_paragraph});
    laid.glyphs.insert(laid.glyphs.end(), glyphs.begin(), glyphs.end());
    laid.size.x = std::max(laid.size.x, width);
}

void break_into_lines(LaidText& laid) {
    // Only memory to work in: nothing in it outlasts a call.
    auto& shaper = detail::of_this_thread<Shaper>();
    const bool wraps = laid.style.wrap && laid.style.width > 0.0F;
    for (shaper.begin(laid); shaper.has_more();) {
        auto [rest, right_to_left] = shaper.shape_next();
        do {
            const std::size_t count = wraps ? count_that_fit(rest, laid.style.width) : rest.size();
            add_line(rest.first(count), right_to_left, count == rest.size(), laid);
            rest = rest.subspan(count);
        } while (!rest.empty());
    }
}

/// The part of a line's spare room that goes on its left.
float share_on_left(TextAlign align, bool right_to_left) {
    switch (align) {
        case TextAlign::left: return 0.0F;
        case TextAlign::center: return 0.5F;
        case TextAlign::right: return 1.0F;
        case TextAlign::end: return right_to_left ? 0.0F : 1.0F;
        case TextAlign::start:
        case TextAlign::justify: break;
    }
    return right_to_left ? 1.0F : 0.0F;
}

void place_line(TextLine& line, float box_width, LaidText& laid) {
    const std::span<Glyph> glyphs = std::span(laid.glyphs).subspan(line.first, line.count);
    const auto gaps = static_cast<float>(std::ranges::count_if(glyphs, &Glyph::blank));
    const bool justified = laid.style.align == TextAlign::justify && !line.ends_paragraph && gaps > 0.0F;
    const float spare = box_width - line.width;
    float pen = justified ? 0.0F : spare * share_on_left(laid.style.align, line.right_to_left);
    for (Glyph& glyph : glyphs) {
        glyph.advance += justified && glyph.blank ? spare / gaps : 0.0F;
        glyph.position += {laid.style.crisp ? std::floor(pen) : pen, line.baseline};
        pen += glyph.advance;
    }
    laid.size.x = justified ? box_width : laid.size.x;
}

void place_lines(LaidText& laid) {
    const TextStyle& style = laid.style;
    const Typeface::Metrics& metrics = laid.typefaces.front()->metrics();
    const auto pixels = [&](float ems) {
        return style.crisp ? std::round(ems * style.size) : ems * style.size;
    };
    const float step = pixels((metrics.ascent + metrics.descent + metrics.gap) * style.line_spacing);
    const float box_width = style.width > 0.0F ? style.width : laid.size.x;
    for (float row = 0.0F; TextLine & line : laid.lines) {
        line.baseline = pixels(metrics.ascent) + step * row++;
        place_line(line, box_width, laid);
    }
    laid.size.y = laid.lines.back().baseline + pixels(metrics.descent);
}

}  // namespace

TextLayout::TextLayout(std::string_view text, const TextStyle& style) : laid_(std::make_unique<LaidText>()) {
    set(text, style);
}
TextLayout::TextLayout(TextLayout&& other) noexcept = default;
TextLayout& TextLayout::operator=(TextLayout&& other) noexcept = default;
TextLayout::~TextLayout() = default;

void TextLayout::set(std::string_view text, const TextStyle& style) {
    check_text(text, style);
    LaidText& laid = *laid_;
    laid.text = text;
    laid.style = style;
    laid.size = {};
    laid.typefaces.clear();
    laid.glyphs.clear();
    laid.lines.clear();
    laid.cluster_ends.clear();
    laid.word_starts.clear();
    FontAccess::for_each_typeface(style.font, [&](const Resource<Typeface>& typeface) {
        laid.typefaces.push_back(typeface.snapshot());
    });
    break_into_lines(laid);
    place_lines(laid);
}

const std::string& TextLayout::text() const { return laid_->text; }
const TextStyle& TextLayout::style() const { return laid_->style; }
Vec2 TextLayout::size() const { return laid_->size; }
int TextLayout::line_count() const { return static_cast<int>(laid_->lines.size()); }

std::size_t TextLayout::cluster_end(std::size_t offset) const {
    const auto end = std::ranges::upper_bound(laid_->cluster_ends, offset);
    return end == laid_->cluster_ends.end() ? laid_->text.size() : *end;
}

}  // namespace tethys
