// What characters mean for lines and words: the common cases of Unicode's rules.

#pragma once

#include <string_view>

namespace tethys::detail {

constexpr bool ends_line(char32_t c) {
    return (c >= U'\n' && c <= U'\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}

/// Not the spaces that forbid a break.
constexpr bool is_blank(char32_t c) {
    return c == U' ' || c == U'\t' || c == 0x3000 || (c >= 0x2000 && c <= 0x200B && c != 0x2007);
}

/// Chinese and Japanese have no spaces, and may break between almost any two characters.
constexpr bool is_ideographic(char32_t c) {
    return (c >= 0x2E80 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) || (c >= 0xFF00 && c <= 0xFF60) ||
           (c >= 0x20000 && c <= 0x3FFFF);
}

constexpr bool may_break_between(char32_t before, char32_t after) {
    constexpr std::u32string_view closing =
        U")]}.,:;!?、。，．：；！？）」』】〉》・ー…ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    constexpr std::u32string_view opening = U"([{（「『【〈《";
    if (is_blank(after) || is_blank(before)) {
        return !is_blank(after);
    }
    if (before == U'-' || before == 0x2010 || before == 0x2013 || before == 0x2014) {
        return after >= U'A';
    }
    return (is_ideographic(before) || is_ideographic(after)) &&
           closing.find(after) == std::u32string_view::npos &&
           opening.find(before) == std::u32string_view::npos;
}

}  // namespace tethys::detail
