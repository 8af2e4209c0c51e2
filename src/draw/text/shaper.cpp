#include "draw/text/shaper.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <new>

#include <SheenBidi/SheenBidi.h>

#include "draw/text/breaking.hpp"

namespace tethys::detail {
namespace {

constexpr std::uint32_t replacement_mark = 0xFFFD;
constexpr std::uint32_t joiner = 0x200D;
constexpr float spaces_in_a_tab = 4.0F;

bool is_neutral(hb_script_t script) {
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
}

/// A mark, a joiner or a skin tone.
bool extends_cluster(std::uint32_t character) {
    constexpr std::uint32_t first_mark = 0x300;
    if (character < first_mark) {
        return false;
    }
    const auto category = hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
    return (category >= HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK &&
            category <= HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK) ||
           character == joiner || (character >= 0x1F3FB && character <= 0x1F3FF);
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

void Shaper::begin(LaidText& laid) {
    laid_ = &laid;
    next_ = 0;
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
    find_items(paragraph);

    glyphs_.clear();
    for (auto first = items_.begin(); first != items_.end();) {
        const auto end = std::find_if(first, items_.end(), [&](const Item& item) { return item != *first; });
        shape_run(paragraph, first - items_.begin(), end - first);
        first = end;
    }
    close_clusters(next_ + paragraph.size());

    next_ += paragraph.size() + 1;
    if (has_more()) {
        laid_->cluster_ends.push_back(offsets_[next_]);
    }
    return {glyphs_, right_to_left};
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

void Shaper::find_items(std::span<const std::uint32_t> characters) {
    items_.clear();
    Item item{HB_SCRIPT_COMMON, 0, 0};
    for (const std::uint32_t character : characters) {
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
        if (!is_neutral(script) && std::exchange(item.script, script) == HB_SCRIPT_COMMON) {
            std::ranges::for_each(items_, [&](Item& earlier) { earlier.script = script; });
        }
        // A mark stays in the font of its letter if it can.
        item.typeface = typeface_for(character, extends_cluster(character) ? item.typeface : 0);
        item.level = levels_[items_.size()];
        items_.push_back(item);
    }
}

/// If none has it, one that has the replacement mark.
std::uint8_t Shaper::typeface_for(std::uint32_t character, std::uint8_t preferred) const {
    const auto& typefaces = laid_->typefaces;
    if (typefaces[preferred]->has(character == '\t' ? ' ' : character) || is_invisible(character)) {
        return preferred;
    }
    const auto found =
        std::ranges::find_if(typefaces, [&](const auto& typeface) { return typeface->has(character); });
    if (found != typefaces.end()) {
        return static_cast<std::uint8_t>(found - typefaces.begin());
    }
    return is_blank(character) || character == replacement_mark ? preferred
                                                                : typeface_for(replacement_mark, 0);
}

void Shaper::shape_run(std::span<const std::uint32_t> paragraph, std::size_t first, std::size_t count) {
    const Item item = items_[first];
    const TextStyle& style = laid_->style;
    const Typeface& typeface = *laid_->typefaces[item.typeface];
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
    const float scale = style.size / typeface.units();
    const auto pixels = [&](hb_position_t units) {
        return style.crisp ? std::round(static_cast<float>(units) * scale)
                           : static_cast<float>(units) * scale;
    };
    const float bold_growth = style.crisp ? 1.0F : style.size * Typeface::bold_growth;
    for (unsigned index = 0; index < length; ++index) {
        const std::uint32_t character = paragraph[infos[index].cluster];
        float advance = pixels(places[index].x_advance) * (character == '\t' ? spaces_in_a_tab : 1.0F);
        advance += style.bold && advance > 0.0F ? bold_growth : 0.0F;
        glyphs_.push_back({infos[index].codepoint,
                           static_cast<std::uint32_t>(next_ + infos[index].cluster),
                           0,
                           advance,
                           {pixels(places[index].x_offset), -pixels(places[index].y_offset)},
                           item.typeface,
                           item.level,
                           Glyph::never,
                           is_blank(character)});
    }
}

/// Until now, a glyph's `begin` has counted characters.
void Shaper::close_clusters(std::size_t paragraph_end) {
    const auto begins_cluster = [&](const Glyph& glyph, const Glyph& before) {
        // A mark that had to come from another font was shaped by itself.
        return glyph.begin != before.begin &&
               (glyph.typeface == before.typeface ||
                (!extends_cluster(characters_[glyph.begin]) && characters_[glyph.begin - 1] != joiner));
    };
    for (auto first = glyphs_.begin(); first != glyphs_.end();) {
        auto last = first + 1;
        while (last != glyphs_.end() && !begins_cluster(*last, *(last - 1))) {
            ++last;
        }
        const std::size_t begin = first->begin;
        const std::uint32_t end = offsets_[last == glyphs_.end() ? paragraph_end : last->begin];
        const bool new_word = begin > next_ && may_break_between(characters_[begin - 1], characters_[begin]);
        first->break_before = new_word ? Glyph::between_words : Glyph::between_clusters;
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
