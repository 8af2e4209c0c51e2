#include "draw/text/shaper.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <new>
#include <set>

#include <SheenBidi/SheenBidi.h>
#include <graphemebreak.h>
#include <linebreak.h>

#include "core/text.hpp"
#include "draw/text/bitmap_font.hpp"
#include "draw/text/coverage.hpp"

namespace tethys::detail {
namespace {

constexpr std::uint32_t replacement_mark = 0xFFFD;
constexpr float spaces_in_a_tab = 4.0F;

bool is_neutral(hb_script_t script) {
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
}

constexpr bool ends_line(char32_t c) {
    return (c >= U'\n' && c <= U'\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}

/// The spaces that may hang beyond the end of a line.
constexpr bool is_blank(char32_t c) {
    return c == U' ' || c == U'\t' || c == 0x3000 || (c >= 0x2000 && c <= 0x200B && c != 0x2007);
}

bool is_chinese_or_japanese(std::uint32_t character) {
    constexpr std::uint32_t first_radical = 0x2E80;
    constexpr std::array scripts{HB_SCRIPT_HAN, HB_SCRIPT_HIRAGANA, HB_SCRIPT_KATAKANA};
    return character >= first_radical &&
           std::ranges::count(scripts, hb_unicode_script(hb_unicode_funcs_get_default(), character)) > 0;
}

Glyph::Break break_inside_a_word_of(hb_script_t script) {
    const bool has_no_spaces = script == HB_SCRIPT_THAI || script == HB_SCRIPT_LAO ||
                               script == HB_SCRIPT_KHMER || script == HB_SCRIPT_MYANMAR;
    return has_no_spaces ? Glyph::maybe_between_words : Glyph::between_clusters;
}

/// Whether the character that `text` starts with is to be shown in colour.
bool starts_with_emoji(std::span<const std::uint32_t> text) {
    constexpr std::uint32_t text_selector = 0xFE0E;
    constexpr std::uint32_t emoji_selector = 0xFE0F;
    // Those below U+1F000 that have Unicode's property Emoji_Presentation.
    constexpr std::u32string_view early =
        U"\u231A\u231B\u23E9\u23EA\u23EB\u23EC\u23F0\u23F3\u25FD\u25FE\u2614\u2615\u2648\u2649\u264A"
        U"\u264B\u264C\u264D\u264E\u264F\u2650\u2651\u2652\u2653\u267F\u2693\u26A1\u26AA\u26AB\u26BD"
        U"\u26BE\u26C4\u26C5\u26CE\u26D4\u26EA\u26F2\u26F3\u26F5\u26FA\u26FD\u2705\u270A\u270B\u2728"
        U"\u274C\u274E\u2753\u2754\u2755\u2757\u2795\u2796\u2797\u27B0\u27BF\u2B1B\u2B1C\u2B50\u2B55";
    const std::uint32_t next = text.size() > 1 ? text[1] : 0;
    const bool has_skin_tone = next >= 0x1F3FB && next <= 0x1F3FF;
    return next != text_selector &&
           (next == emoji_selector || has_skin_tone || text[0] >> 12U == 0x1F ||
            (text[0] >= early.front() && early.find(text[0]) != std::u32string_view::npos));
}

/// Arabic digits run from left to right, but two such numbers stand in the other order.
bool may_reorder(std::uint32_t character) {
    constexpr std::uint32_t first_hebrew = 0x590;
    constexpr std::array<SBBidiType, 6> types{SBBidiTypeR,   SBBidiTypeAL,  SBBidiTypeAN,
                                              SBBidiTypeRLE, SBBidiTypeRLO, SBBidiTypeRLI};
    return character >= first_hebrew && std::ranges::count(types, SBCodepointGetBidiType(character)) > 0;
}

/// Joiners, selectors and the like, which HarfBuzz hides if a font has no glyph for them.
bool is_invisible(std::uint32_t character) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), character) ==
               HB_UNICODE_GENERAL_CATEGORY_FORMAT ||
           (character >= 0xFE00 && character <= 0xFE0F) || (character >= 0xE0100 && character <= 0xE01EF);
}

}  // namespace

std::string characters_missing_from(std::span<const Font> fonts, std::string_view text) {
    const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(),
                                                                            hb_buffer_destroy);
    hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
    unsigned count = 0;
    const hb_glyph_info_t* const decoded = hb_buffer_get_glyph_infos(buffer.get(), &count);
    std::set<std::uint32_t> seen;
    std::string missing;
    for (const hb_glyph_info_t& info : std::span(decoded, count)) {
        const std::uint32_t character = info.codepoint;
        bool is_known = !seen.insert(character).second || ends_line(character) || is_blank(character) ||
                        is_invisible(character);
        for (const Font& font : is_known ? std::span<const Font>() : fonts) {
            FontAccess::for_each_typeface(
                font, [&](const Resource<Typeface>& one) { is_known = is_known || one->has(character); });
        }
        missing += is_known ? "" : utf8_of(character);
    }
    return missing;
}

void Shaper::begin(LaidText& laid) {
    laid_ = &laid;
    next_ = span_ = 0;
    characters_.clear();
    offsets_.clear();
    hb_buffer_clear_contents(buffer_.get());
    hb_buffer_add_utf8(buffer_.get(), laid.text.data(), static_cast<int>(laid.text.size()), 0, -1);
    unsigned count = 0;
    const hb_glyph_info_t* const decoded = hb_buffer_get_glyph_infos(buffer_.get(), &count);
    for (const hb_glyph_info_t& character : std::span(decoded, count)) {
        // CR LF is one line end.
        if (character.codepoint != '\n' || characters_.empty() || laid.text[character.cluster - 1] != '\r') {
            characters_.push_back(character.codepoint);
            offsets_.push_back(character.cluster);
        }
    }
    offsets_.push_back(static_cast<std::uint32_t>(laid.text.size()));
}

Shaper::Paragraph Shaper::shape_next() {
    const std::span<std::uint32_t> rest = std::span(characters_).subspan(next_);
    const std::span<std::uint32_t> paragraph{rest.begin(), std::ranges::find_if(rest, ends_line)};
    const bool right_to_left = find_levels(paragraph);
    find_breaks(paragraph);
    find_items(paragraph);

    glyphs_.clear();
    for (auto first = items_.begin(); first != items_.end();) {
        const auto end = std::find_if(first, items_.end(), [&](const Item& item) { return item != *first; });
        shape_run(paragraph, first - items_.begin(), end - first);
        first = end;
    }
    close_clusters(next_ + paragraph.size());

    const std::uint32_t begin = offsets_[next_];
    next_ += paragraph.size() + 1;
    if (has_more()) {
        laid_->cluster_ends.push_back(offsets_[next_]);
    }
    return {glyphs_, begin, right_to_left};
}

bool Shaper::find_levels(std::span<const std::uint32_t> characters) {
    levels_.assign(characters.size(), 0);
    // Most text is spared the rest, which allocates.
    if (std::ranges::none_of(characters, may_reorder)) {
        return false;
    }
    const SBCodepointSequence sequence{SBStringEncodingUTF32, characters.data(), characters.size()};
    const std::unique_ptr<const _SBAlgorithm, decltype(&SBAlgorithmRelease)> algorithm(
        SBAlgorithmCreate(&sequence), SBAlgorithmRelease);
    // Some control characters end a paragraph of this algorithm's, and not a line. The first gives all their
    // direction.
    SBLevel base = SBLevelDefaultLTR;
    for (std::size_t done = 0; done < characters.size();) {
        const std::unique_ptr<const _SBParagraph, decltype(&SBParagraphRelease)> part(
            algorithm ? SBAlgorithmCreateParagraph(algorithm.get(), done, characters.size() - done, base)
                      : nullptr,
            SBParagraphRelease);
        if (!part) {
            throw std::bad_alloc();
        }
        base = SBParagraphGetBaseLevel(part.get());
        std::copy_n(SBParagraphGetLevelsPtr(part.get()), SBParagraphGetLength(part.get()), &levels_[done]);
        done += SBParagraphGetLength(part.get());
    }
    return base % 2 != 0;
}

void Shaper::find_breaks(std::span<const std::uint32_t> characters) {
    constexpr std::uint32_t first_mark = 0x300;
    line_breaks_.resize(characters.size());
    grapheme_breaks_.assign(characters.size(), GRAPHEMEBREAK_BREAK);
    if (characters.empty()) {
        return;
    }
    // The rules for Chinese know which way curly quotes face, and the strict ones keep small kana from the
    // start of a line.
    set_linebreaks_utf32(characters.data(), characters.size(),
                         std::ranges::any_of(characters, is_chinese_or_japanese) ? "zh-strict" : nullptr,
                         line_breaks_.data());
    if (std::ranges::max(characters) >= first_mark) {
        set_graphemebreaks_utf32(characters.data(), characters.size(), nullptr, grapheme_breaks_.data());
    }
}

bool Shaper::starts_grapheme(std::size_t index) const {
    return index == 0 || grapheme_breaks_[index - 1] == GRAPHEMEBREAK_BREAK;
}

void Shaper::find_items(std::span<const std::uint32_t> characters) {
    items_.clear();
    spans_.clear();
    Item item{HB_SCRIPT_COMMON, 0, 0, 0, 0.0F, false};
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), characters[index]);
        if (!is_neutral(script) && std::exchange(item.script, script) == HB_SCRIPT_COMMON) {
            std::ranges::for_each(items_, [&](Item& earlier) { earlier.script = script; });
        }
        while (span_ + 1 < laid_->spans.size() && laid_->spans[span_ + 1].begin <= offsets_[next_ + index]) {
            ++span_;
        }
        const TextSpan& span = laid_->spans[span_];
        // No ligature of an f may reach into another span.
        const bool parts = index > 0 && spans_.back() != span_ && characters[index - 1] == 'f';
        item = {item.script,          choose_typeface(characters, index, span.font),
                levels_[index],       span.picture,
                laid_->size_of(span), item.alternates != parts};
        items_.push_back(item);
        spans_.push_back(static_cast<std::uint16_t>(span_));
    }
}

std::uint8_t Shaper::choose_typeface(std::span<const std::uint32_t> characters, std::size_t index,
                                     std::uint8_t font) const {
    const std::uint32_t character = characters[index];
    // A mark stays in the font of its letter if it can.
    if (!starts_grapheme(index)) {
        return typeface_for(character, items_.back().typeface, font);
    }
    if (starts_with_emoji(characters.subspan(index))) {
        for (std::size_t place = 0; place < laid_->typefaces.size(); ++place) {
            if (laid_->typeface(place).has_color() && laid_->typeface(place).has(character)) {
                return static_cast<std::uint8_t>(place);
            }
        }
    }
    return typeface_for(character, laid_->font_starts[font], font);
}

/// If none has it, one that has the replacement mark.
std::uint8_t Shaper::typeface_for(std::uint32_t character, std::uint8_t preferred, std::uint8_t font) const {
    const auto suits = [this, character](std::size_t index) {
        // A font of emoji has digits and a space only as parts of those.
        const Typeface& typeface = laid_->typeface(index);
        return typeface.has(character == '\t' ? ' ' : character) &&
               (character > '9' || !typeface.has_color() || typeface.has('A'));
    };
    if (suits(preferred) || is_invisible(character)) {
        return preferred;
    }
    for (const std::size_t tried : {std::size_t{font}, std::size_t{0}}) {
        for (std::uint8_t index = laid_->font_starts[tried]; index < laid_->font_starts[tried + 1]; ++index) {
            if (suits(index)) {
                return index;
            }
        }
    }
    return is_blank(character) || character == replacement_mark ? preferred
                                                                : typeface_for(replacement_mark, 0, 0);
}

/// `character` counts from the start of the paragraph.
void Shaper::add_glyph(std::uint32_t id, std::size_t character, float advance, Vec2 offset) {
    const std::uint32_t code = characters_[next_ + character];
    glyphs_.push_back({id, static_cast<std::uint32_t>(next_ + character), 0,
                       code == '\t' ? advance * spaces_in_a_tab : advance, offset, spans_[character],
                       items_[character].typeface, items_[character].level, Glyph::never, is_blank(code)});
}

void Shaper::shape_run(std::span<const std::uint32_t> paragraph, std::size_t first, std::size_t count) {
    const Item item = items_[first];
    if (item.picture != 0) {
        add_glyph(0, first, laid_->area_of_picture(laid_->spans[spans_[first]]).width, {});
        return;
    }
    const BitmapFont* const font = laid_->typeface(item.typeface).bitmap_font();
    if (font == nullptr) {
        shape_outlines(paragraph, first, count);
        return;
    }
    for (std::size_t index = first; index < first + count; ++index) {
        const std::uint32_t character = paragraph[index] == '\t' ? ' ' : paragraph[index];
        const bool kerns = laid_->style.kerning && index + 1 < first + count && item.level % 2 == 0;
        const float advance = (font->advance_of(character) +
                               (kerns ? font->kerning_of(character, paragraph[index + 1]) : 0.0F)) *
                              (item.size / font->size);
        add_glyph(character, index, laid_->style.crisp ? std::round(advance) : advance, {});
    }
}

void Shaper::shape_outlines(std::span<const std::uint32_t> paragraph, std::size_t first, std::size_t count) {
    const Item item = items_[first];
    const TextStyle& style = laid_->style;
    const Typeface& typeface = laid_->typeface(item.typeface);
    const bool backwards = item.level % 2 != 0;
    hb_buffer_t* const buffer = buffer_.get();
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, paragraph.data(), static_cast<int>(paragraph.size()),
                             static_cast<unsigned>(first), static_cast<int>(count));
    for (hb_glyph_info_t& character : std::span(hb_buffer_get_glyph_infos(buffer, nullptr), count)) {
        character.codepoint = character.codepoint == '\t' ? ' ' : character.codepoint;
    }
    hb_buffer_set_direction(buffer, backwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, item.script);
    hb_codepoint_t mark = 0;
    hb_font_get_nominal_glyph(typeface.shaper(), replacement_mark, &mark);
    hb_buffer_set_not_found_glyph(buffer, mark);
    const hb_feature_t no_kerning{HB_TAG('k', 'e', 'r', 'n'), 0, HB_FEATURE_GLOBAL_START,
                                  HB_FEATURE_GLOBAL_END};
    hb_shape(typeface.shaper(), buffer, &no_kerning, style.kerning ? 0 : 1);
    if (backwards) {
        hb_buffer_reverse(buffer);
    }

    unsigned length = 0;
    const hb_glyph_info_t* const infos = hb_buffer_get_glyph_infos(buffer, &length);
    const hb_glyph_position_t* const places = hb_buffer_get_glyph_positions(buffer, nullptr);
    const float scale = item.size / typeface.units();
    const auto pixels = [&](hb_position_t units) {
        return style.crisp ? std::round(static_cast<float>(units) * scale)
                           : static_cast<float>(units) * scale;
    };
    const float bold_growth = style.crisp ? 1.0F : item.size * Typeface::bold_growth;
    for (unsigned index = 0; index < length; ++index) {
        const float advance = pixels(places[index].x_advance);
        const bool grows = advance > 0.0F && laid_->spans[spans_[infos[index].cluster]].has(TextSpan::bold);
        add_glyph(infos[index].codepoint, infos[index].cluster, advance + (grows ? bold_growth : 0.0F),
                  {pixels(places[index].x_offset), -pixels(places[index].y_offset)});
    }
}

/// Until now, a glyph's `begin` has counted characters.
void Shaper::close_clusters(std::size_t paragraph_end) {
    const auto begins_cluster = [&](const Glyph& glyph, const Glyph& before) {
        return glyph.begin != before.begin && starts_grapheme(glyph.begin - next_);
    };
    for (auto first = glyphs_.begin(); first != glyphs_.end();) {
        auto last = first + 1;
        while (last != glyphs_.end() && !begins_cluster(*last, *(last - 1))) {
            ++last;
        }
        const std::size_t begin = first->begin;
        const std::size_t after = last == glyphs_.end() ? paragraph_end : last->begin;
        for (std::size_t inner = begin + 1; inner < after; ++inner) {
            if (starts_grapheme(inner - next_)) {
                laid_->inner_character_ends.push_back(offsets_[inner]);
            }
        }
        const std::uint32_t end = offsets_[after];
        const bool new_word = begin > next_ && line_breaks_[begin - next_ - 1] == LINEBREAK_ALLOWBREAK;
        first->break_before =
            new_word ? Glyph::between_words : break_inside_a_word_of(items_[begin - next_].script);
        if (new_word) {
            laid_->word_starts.push_back(offsets_[begin]);
        }
        for (; first != last; ++first) {
            first->begin = offsets_[begin];
            first->end = end;
        }
        laid_->cluster_ends.push_back(end);
    }
}

}  // namespace tethys::detail
