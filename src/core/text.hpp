#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace tethys::detail {

/// `text` with its ASCII letters in lower case.
std::string to_lower(std::string_view text);

/// `text` without the white space around it.
std::string_view trim(std::string_view text);

/// Takes what comes before the first of `separators` off `text`, and that separator too.
std::string_view take_until(std::string_view& text, std::string_view separators);

/// The same for a line, however that ends.
std::string_view take_line(std::string_view& text);

/// False for the later bytes of a code point in UTF-8.
inline bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

/// How many code points there are in UTF-8.
std::size_t count_characters(std::string_view text);

/// The longest start of `text` that has at most that many, and at most four bytes for each.
std::string_view first_characters(std::string_view text, std::size_t count);

/// The bytes of one code point.
std::string utf8_of(char32_t character);

/// The text of a file without its byte order mark. Throws, with the line, unless it is UTF-8.
std::string_view require_utf8(std::string_view bytes, const std::string& file);

/// With `value` in each place of `placeholder`.
std::string filled_in(std::string_view text, std::string_view placeholder, std::string_view value);

/// The line, from 1, on which the byte at `offset` stands.
int line_at(std::string_view text, std::size_t offset);

/// Whether `name` is `known` with a slip of the hand: another letter case or plural, or a letter more, fewer
/// or swapped. Names that a game may well have both of, such as "team_a" and "team_b", are no slips.
bool is_slip_for(std::string_view name, std::string_view known);

/// `; did you mean "x"?` with the known name nearest to `name`. If none is near and they are few, it lists
/// them. Empty if none is known.
std::string suggest(std::string_view name, std::span<const std::string> known);

}  // namespace tethys::detail
