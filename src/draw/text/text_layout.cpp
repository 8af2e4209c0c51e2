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
    require_in_range(style.height, 0.0F, 1e9F, "the height of text");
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

void add_line(std::span<Glyph> glyphs, const Shaper::Paragraph& paragraph, bool ends_paragraph,
              LaidText& laid) {
    const std::uint32_t begin = glyphs.empty() ? paragraph.begin : glyphs.front().begin;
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
    laid.lines.push_back(
        {laid.glyphs.size(), glyphs.size(), begin, width, paragraph.right_to_left, ends_paragraph});
    laid.glyphs.insert(laid.glyphs.end(), glyphs.begin(), glyphs.end());
    laid.size.x = std::max(laid.size.x, width);
}

void break_into_lines(LaidText& laid) {
    // Only memory to work in: nothing in it outlasts a call.
    auto& shaper = detail::of_this_thread<Shaper>();
    const bool wraps = laid.style.wrap && laid.style.width > 0.0F;
    for (shaper.begin(laid); shaper.has_more();) {
        const Shaper::Paragraph paragraph = shaper.shape_next();
        std::span<Glyph> rest = paragraph.glyphs;
        do {
            const std::size_t count = wraps ? count_that_fit(rest, laid.style.width) : rest.size();
            add_line(rest.first(count), paragraph, count == rest.size(), laid);
            rest = rest.subspan(count);
            laid.splits_a_word =
                laid.splits_a_word || (!rest.empty() && rest.front().break_before == Glyph::between_clusters);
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
    line.left = pen;
    for (Glyph& glyph : glyphs) {
        glyph.advance += justified && glyph.blank ? spare / gaps : 0.0F;
        glyph.position += {laid.style.crisp ? std::floor(pen) : pen, line.baseline};
        pen += glyph.advance;
    }
    laid.size.x = justified ? box_width : laid.size.x;
}

float in_pixels(float ems, const TextSpan& span, const LaidText& laid) {
    return laid.style.crisp ? std::round(ems * laid.size_of(span)) : ems * laid.size_of(span);
}

/// Makes the line high enough for that span.
void make_room_for(const TextSpan& span, const LaidText& laid, TextLine& line) {
    const Typeface::Metrics& metrics = laid.main_typeface_of(span).metrics();
    line.ascent = std::max(line.ascent, in_pixels(metrics.ascent, span, laid));
    line.descent = std::max(line.descent, in_pixels(metrics.descent, span, laid));
}

void place_lines(LaidText& laid) {
    const TextSpan usual = TextSpan::of(laid.style);
    const Typeface::Metrics& metrics = laid.main_typeface_of(usual).metrics();
    const float step =
        in_pixels((metrics.ascent + metrics.descent + metrics.gap) * laid.style.line_spacing, usual, laid);
    const float ascent = in_pixels(metrics.ascent, usual, laid);
    const float descent = in_pixels(metrics.descent, usual, laid);
    const float box_width = laid.style.width > 0.0F ? laid.style.width : laid.size.x;
    // What larger spans have added so far.
    float extra = 0.0F;
    for (float row = 0.0F; TextLine & line : laid.lines) {
        line.ascent = ascent;
        line.descent = descent;
        for (int last = -1; const Glyph& glyph : laid.glyphs_of(line)) {
            if (std::exchange(last, glyph.span) != glyph.span) {
                make_room_for(laid.spans[glyph.span], laid, line);
            }
        }
        line.baseline = line.ascent + step * row++ + extra;
        extra += (line.ascent - ascent) + (line.descent - descent);
        place_line(line, box_width, laid);
    }
    laid.size.y = laid.lines.back().baseline + laid.lines.back().descent;
}

void read_text(std::string_view text, const TextStyle& style, LaidText& laid) {
    if (!style.markup) {
        laid.reset(text, style);
        laid.source.clear();
        return;
    }
    // Not in place, so that a fault leaves the layout as it was.
    auto& parsed = detail::of_this_thread<Markup>();
    parsed.parse(text, style);
    laid.source = text;
    std::swap<Markup>(laid, parsed);
    parsed.reset({}, style);
}

void list_typefaces(LaidText& laid) {
    laid.typefaces.clear();
    laid.font_starts.assign(1, 0);
    for (std::size_t index = 0; index <= laid.fonts.size(); ++index) {
        FontAccess::for_each_typeface(index == 0 ? laid.style.font : laid.fonts[index - 1],
                                      [&](const Resource<Typeface>& typeface) {
                                          laid.typefaces.push_back({typeface, typeface.snapshot()});
                                      });
        // The style's own fonts come before the built-in one.
        if (index > 0 && laid.typefaces.size() > laid.font_starts.back() + 1U) {
            laid.typefaces.pop_back();
        }
        laid.font_starts.push_back(static_cast<std::uint8_t>(laid.typefaces.size()));
    }
}

/// True if it then fits the style's width and height.
bool lay_out(LaidText& laid, float shrink) {
    laid.shrink = shrink;
    laid.size = {};
    laid.splits_a_word = false;
    laid.glyphs.clear();
    laid.lines.clear();
    laid.cluster_ends.clear();
    laid.word_starts.clear();
    laid.inner_character_ends.clear();
    break_into_lines(laid);
    place_lines(laid);
    const TextStyle& style = laid.style;
    return laid.size.y <= style.height && !laid.splits_a_word &&
           (style.width == 0.0F || laid.size.x <= style.width * 1.00001F);
}

void shrink_to_fit(LaidText& laid) {
    constexpr int halvings = 6;
    float fitting = std::max(0.25F, 1.0F / laid.style.size);
    float too_large = 1.0F;
    for (int round = 0; round < halvings; ++round) {
        const float tried = (fitting + too_large) / 2.0F;
        (lay_out(laid, tried) ? fitting : too_large) = tried;
    }
    lay_out(laid, fitting);
}

}  // namespace

Rect detail::LaidText::area_of_picture(const TextSpan& span) const {
    const Typeface::Metrics& metrics = main_typeface_of(span).metrics();
    const float room = std::max((metrics.ascent + metrics.descent) * size_of(span), 1.0F);
    const Vec2 own = pictures[span.picture - 1U].size().to_vec2();
    const Vec2 shown = own * (room / std::max(own.y, room));
    return {0.0F, (room - shown.y) / 2.0F - metrics.ascent * size_of(span), shown.x, shown.y};
}

TextLayout::TextLayout(std::string_view text, const TextStyle& style) : laid_(std::make_unique<LaidText>()) {
    set(text, style);
}
TextLayout::TextLayout(TextLayout&& other) noexcept = default;
TextLayout& TextLayout::operator=(TextLayout&& other) noexcept = default;
TextLayout::~TextLayout() = default;

void TextLayout::set(std::string_view text, const TextStyle& style) {
    check_text(text, style);
    LaidText& laid = *laid_;
    read_text(text, style, laid);
    laid.style = style;
    list_typefaces(laid);
    if (!lay_out(laid, 1.0F) && laid.style.height > 0.0F) {
        shrink_to_fit(laid);
    }
}

const std::string& TextLayout::text() const { return laid_->style.markup ? laid_->source : laid_->text; }
const std::string& TextLayout::plain_text() const { return laid_->text; }
const TextStyle& TextLayout::style() const { return laid_->style; }
Vec2 TextLayout::size() const { return laid_->size; }
int TextLayout::line_count() const { return static_cast<int>(laid_->lines.size()); }

std::size_t TextLayout::cluster_end(std::size_t offset) const {
    const auto end = std::ranges::upper_bound(laid_->cluster_ends, offset);
    return end == laid_->cluster_ends.end() ? laid_->text.size() : *end;
}

std::optional<std::string> TextLayout::link_at(Vec2 point) const {
    for (const TextLine& line : laid_->lines) {
        for (const Glyph& glyph : laid_->glyphs_of(line)) {
            if (const std::size_t link = laid_->spans[glyph.span].link;
                link != 0 && LaidText::area_of(glyph, line).contains(point)) {
                return laid_->links[link - 1];
            }
        }
    }
    return std::nullopt;
}

}  // namespace tethys
